import { Box3, type Group, Mesh, PerspectiveCamera, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { dispose, readModel } from './read-model';

const FIELD_OF_VIEW = 45;
/** From the south and high up, so that north is up as on the map. */
const FIRST_DIRECTION = new Vector3(0.25, 1.1, 1).normalize();
const ZOOM_STEP = 0.75;
const TURN_STEP = Math.PI / 18;
const PAN_STEP = 40;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** A level on a canvas, with a camera that orbits it. It is drawn only when something changes. */
export class Stage {
  readonly #canvas: HTMLCanvasElement;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly #controls: OrbitControls;
  #layers = new Map<number, Group>();
  #size = 1;
  #isDrawPending = false;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#canvas = canvas;
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#controls = new OrbitControls(this.#camera, canvas);
    this.#controls.zoomToCursor = true;
    this.#controls.addEventListener('change', () => this.#drawSoon());
    canvas.onkeydown = (event) => this.#onKey(event);
    canvas.ondblclick = (event) => this.#centreOn(event);
    canvas.addEventListener('webglcontextrestored', () => this.#drawSoon());
    new ResizeObserver(() => this.#drawSoon()).observe(canvas);
  }

  /** Replaces the level, and gives the numbers of its layers. The camera stays where it is. */
  async load(glb: Uint8Array): Promise<number[]> {
    const layers = await readModel(glb);
    for (const old of this.#layers.values()) dispose(old.removeFromParent());
    for (const layer of layers.values()) this.#scene.add(layer);
    this.#layers = layers;
    return [...layers.keys()];
  }

  /** Shows one layer, or all. */
  showLayer(only: number | undefined): void {
    for (const [number, layer] of this.#layers) layer.visible = (only ?? number) === number;
    this.#drawSoon();
  }

  /** Moves the camera to where it sees all the walls and floors that are shown. */
  fit(): void {
    const box = new Box3();
    for (const mesh of this.#meshes()) box.expandByObject(mesh);
    this.#size = box.getSize(new Vector3()).length() || 1;
    const narrowing = Math.min(1, this.#canvas.clientWidth / this.#canvas.clientHeight || 1);
    const distance = this.#size / 2 / (Math.tan((FIELD_OF_VIEW * Math.PI) / 360) * narrowing);
    const centre = box.getCenter(this.#controls.target);
    this.#camera.position.copy(centre).addScaledVector(FIRST_DIRECTION, distance);
    this.#controls.update();
  }

  /** By so many steps; outward if negative. */
  zoom(steps: number): void {
    this.#controls.dollyIn(ZOOM_STEP ** steps);
  }

  #meshes(): Mesh[] {
    const shown = [...this.#layers.values()].filter(({ visible }) => visible);
    return shown.flatMap(({ children }) => children.filter((child) => child instanceof Mesh));
  }

  #centreOn({ offsetX, offsetY }: MouseEvent): void {
    const { clientWidth, clientHeight } = this.#canvas;
    const ray = new Raycaster();
    ray.setFromCamera(new Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight), this.#camera);
    const [hit] = ray.intersectObjects(this.#meshes());
    if (!hit) return;
    this.#camera.position.add(hit.point).sub(this.#controls.target);
    this.#controls.target.copy(hit.point);
    this.zoom(2);
  }

  #onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const arrow = ARROWS[key];
    if (arrow && shiftKey) this.#controls.pan(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
    else if (arrow) {
      this.#controls.rotateLeft(arrow[0] * TURN_STEP);
      this.#controls.rotateUp(arrow[1] * TURN_STEP);
    } else if (key === '+' || key === '=') this.zoom(1);
    else if (key === '-') this.zoom(-1);
    else if (key === '0') this.fit();
    else return;
    event.preventDefault();
  }

  #drawSoon(): void {
    if (!this.#isDrawPending) requestAnimationFrame(() => this.#draw());
    this.#isDrawPending = true;
  }

  #draw(): void {
    this.#isDrawPending = false;
    const width = Math.round(this.#canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.#canvas.clientHeight * devicePixelRatio);
    if (width * height === 0) return;
    if (width !== this.#canvas.width || height !== this.#canvas.height) this.#renderer.setSize(width, height, false);
    // The depth buffer is spent on the distances in sight, or signs would flicker on their walls.
    const distance = this.#controls.getDistance();
    Object.assign(this.#camera, { aspect: width / height, near: distance / 100, far: distance + 4 * this.#size });
    this.#camera.updateProjectionMatrix();
    this.#renderer.render(this.#scene, this.#camera);
  }
}
