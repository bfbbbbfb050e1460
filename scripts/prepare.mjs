// npm runs this when it installs fl from a git URL. Our own installs run it too, and must not start another.
import { bundle, install } from './workspace.mjs';

if (!process.env.FL_SETTING_UP) {
  install();
  bundle();
}
