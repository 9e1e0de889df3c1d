"""Takes a film's camera into Blender and back, and prints the worst error of each leg. It exits with 1 if one is too large.

    blender --background --factory-startup --python-exit-code 1 --python round_trip.py -- SPINDRIFT FOLDER
"""

import json
import math
import os
import subprocess
import sys

import bpy

FPS = 24
SIZE = (1920, 1080)
MOST = {"m": 1e-3, "degrees": 1e-3, "mm": 1e-3}
FILM = f"film {{ size {SIZE[0]}, {SIZE[1]}; fps {FPS} }}\n"
SHOTS = """
shot('crane') {
    duration 4.s
    camera {
        crane base: [0, 3, 0], arm: 12, swing: keys([0, -40], [4, 400]), lift: keys([0, -5], [4, 60]), pitch: keys([0, 10], [3, -90])
        lens 28.mm
        shake 1
    }
}
shot('roll') {
    duration 4.s
    camera { dolly through: [[0, 9, 40], [0, 30, 0], [30, 20, -90]], speed: 30; lookAt 0, 0, 0; key 4.s, roll: 170; key 0.s, roll: 0; lens 28.mm }
}
shot('orbit') {
    duration 2.s
    camera { orbit around: [500, 5, -900], radius: 300, period: 2.s; lens keys([1.s, 28.mm], [2.s, 85.mm]) }
}
"""
# Blender 3.4 imports the file that holds a zoom, but keeps the first lens.
UNZOOMED_FRAMES = 9 * FPS

spindrift, folder = sys.argv[sys.argv.index("--") + 1 :]
os.makedirs(folder, exist_ok=True)


def script(name, text):
    path = os.path.join(folder, name)
    with open(path, "w") as file:
        file.write(FILM + text)
    return path


def cameras_of(path):
    lines = subprocess.run([spindrift, "inspect", path], check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return [json.loads(line)["camera"] for line in lines]


def camera_at(frame):
    def y_up(vector):
        return [vector.x, vector.z, -vector.y]

    scene.frame_set(frame)
    camera = next(thing for thing in scene.objects if thing.type == "CAMERA")
    axes = camera.matrix_world.to_3x3().normalized().col
    corner = camera.data.view_frame(scene=scene)[0]
    lens = 18 * abs(corner.z / corner.x)
    return {"position": y_up(camera.matrix_world.translation), "forward": y_up(-axes[2]), "up": y_up(axes[1]), "lens": lens}


def is_close(leg, expected, actual):
    pairs = list(zip(expected, actual, strict=True))
    worst = {
        "m": max(math.dist(a["position"], b["position"]) for a, b in pairs),
        "degrees": max(math.degrees(math.dist(a[axis], b[axis])) for a, b in pairs for axis in ("forward", "up")),
        "mm": max(abs(a["lens"] - b["lens"]) for a, b in pairs[:UNZOOMED_FRAMES]),
    }
    print(leg, ", ".join(f"{error:.2g} {unit}" for unit, error in worst.items()))
    return all(worst[unit] <= most for unit, most in MOST.items())


out = script("out.groovy", SHOTS)
original = cameras_of(out)
subprocess.run([spindrift, "camera", out, "-o", os.path.join(folder, "out.glb")], check=True)

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = FPS
scene.render.resolution_x, scene.render.resolution_y = SIZE
scene.frame_start, scene.frame_end = 0, len(original) - 1
bpy.ops.import_scene.gltf(filepath=os.path.join(folder, "out.glb"))
there = is_close("In Blender:", original, [camera_at(frame) for frame in range(len(original))])

bpy.ops.export_scene.gltf(filepath=os.path.join(folder, "back.glb"), export_cameras=True)
back = script("back.groovy", f"shot('back') {{ duration {len(original)}.frames; camera {{ gltf 'back.glb' }} }}")
if not (is_close("And back:", original, cameras_of(back)) and there):
    raise RuntimeError("The camera changed on the way")
