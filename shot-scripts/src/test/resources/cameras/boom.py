"""Makes boom.glb, and boom.csv: where Blender itself has the camera Hero at each frame, in Spindrift's axes.

    blender --background --factory-startup --python boom.py

Hero slides along a scaled boom that swings, on Bezier keys, and turns over. Wide stands still, and the light makes the
file require an extension.
"""

import os

import bpy

LAST_FRAME = 48
HERE = os.path.dirname(os.path.abspath(__file__))


def add(name, data, parent=None):
    thing = bpy.data.objects.new(name, data)
    thing.parent = parent
    bpy.context.scene.collection.objects.link(thing)
    return thing


def key(thing, frame, location, rotation):
    thing.location = location
    thing.rotation_euler = rotation
    thing.keyframe_insert("location", frame=frame)
    thing.keyframe_insert("rotation_euler", frame=frame)


def y_up(vector):
    return [vector.x, vector.z, -vector.y]


bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = 24
scene.frame_start, scene.frame_end = 0, LAST_FRAME

boom = add("Boom", None)
boom.scale = (2, 2, 2)
key(boom, 0, (5, 20, 8), (0, 0, 0))
key(boom, LAST_FRAME, (-10, 60, 14), (0.3, 0, 2.5))

hero = add("Hero", bpy.data.cameras.new("Long"), boom)
hero.data.lens = 50
key(hero, 0, (0, 2, 0), (1.5, 0, 0))
key(hero, 20, (0, 6, 1), (0, 0, 0))
key(hero, LAST_FRAME, (1, 3, 2), (-1.2, 0.4, 1))

wide = add("Wide", bpy.data.cameras.new("Short"))
wide.data.lens = 18
wide.location = (1, 2, 30)
add("Sun", bpy.data.lights.new("Sun", "SUN"))

with open(os.path.join(HERE, "boom.csv"), "w") as rows:
    rows.write("x,y,z,forward x,forward y,forward z,up x,up y,up z\n")
    for frame in range(0, LAST_FRAME + 1, 4):
        scene.frame_set(frame)
        axes = hero.matrix_world.to_3x3().normalized().col
        numbers = y_up(hero.matrix_world.translation) + y_up(-axes[2]) + y_up(axes[1])
        rows.write(",".join(f"{number:.6f}" for number in numbers) + "\n")

bpy.ops.export_scene.gltf(filepath=os.path.join(HERE, "boom.glb"), export_cameras=True, export_lights=True)
