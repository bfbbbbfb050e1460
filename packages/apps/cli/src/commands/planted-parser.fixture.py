"""A reader of TOML for `fl fuzz` to test. Each argument plants a bug in it."""
import json
import sys
import time
import tomllib

bugs = sys.argv[1:]


def plain(value):
    if isinstance(value, dict):
        return {key: plain(child) for key, child in value.items()}
    if isinstance(value, list):
        if "crash" in bugs:
            value[0]
        return [plain(item) for item in value]
    if "sign" in bugs and type(value) is int:
        return abs(value)
    while "hang" in bugs and value is False:
        time.sleep(60)
    return value.isoformat() if hasattr(value, "isoformat") else value


try:
    document = tomllib.loads(sys.stdin.buffer.read().decode())
except ValueError as error:
    sys.exit(str(error))
print(json.dumps(plain(document)))
