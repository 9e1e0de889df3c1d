"""Blender's side of the benchmark: a moving JONSWAP sea with foam under a clear sky, in Eevee.

blender --background --python open_sea.py -- WIDTH HEIGHT FRAMES SAMPLES FOLDER
"""

import argparse
import math
import os
import sys

import bpy

FPS = 30
PATCH_M = 200
PATCHES_A_SIDE = 3
FOAM_LAYER = "foam"
DEEP_WATER = (0, 0.03, 0.06, 1)
WHITE = (1, 1, 1, 1)


def place(scene, name, data, location=(0, 0, 0), rotation=(0, 0, 0)):
    thing = bpy.data.objects.new(name, data)
    thing.location = location
    thing.rotation_euler = rotation
    scene.collection.objects.link(thing)
    return thing


def water_material():
    material = bpy.data.materials.new("water")
    material.use_nodes = True
    tree = material.node_tree
    amount = tree.nodes.new("ShaderNodeAttribute")
    amount.attribute_name = FOAM_LAYER
    colour = tree.nodes.new("ShaderNodeMixRGB")
    colour.inputs["Color1"].default_value = DEEP_WATER
    colour.inputs["Color2"].default_value = WHITE
    surface = tree.nodes["Principled BSDF"].inputs
    surface["IOR"].default_value = 1.33
    surface["Roughness"].default_value = 0.08
    tree.links.new(amount.outputs["Fac"], colour.inputs["Fac"])
    tree.links.new(colour.outputs["Color"], surface["Base Color"])
    return material


def add_sea(scene):
    """Returns the ocean modifier, whose time moves the waves."""
    mesh = bpy.data.meshes.new("sea")
    mesh.materials.append(water_material())
    ocean = place(scene, "sea", mesh, location=(-PATCH_M, 0, 0)).modifiers.new("waves", "OCEAN")
    ocean.spectrum = "JONSWAP"
    ocean.wind_velocity = 12
    ocean.choppiness = 1
    ocean.resolution = 16  # Blender squares this, giving a grid of 256 by 256.
    ocean.spatial_size = PATCH_M
    ocean.repeat_x = PATCHES_A_SIDE
    ocean.repeat_y = PATCHES_A_SIDE
    ocean.use_foam = True
    ocean.foam_layer_name = FOAM_LAYER
    return ocean


def add_daylight(scene):
    scene.world = bpy.data.worlds.new("day")
    scene.world.use_nodes = True
    tree = scene.world.node_tree
    sky = tree.nodes.new("ShaderNodeTexSky")
    sky.sky_type = "HOSEK_WILKIE"
    tree.links.new(sky.outputs["Color"], tree.nodes["Background"].inputs["Color"])
    sun = bpy.data.lights.new("sun", "SUN")
    sun.energy = 1
    place(scene, "sun", sun, rotation=(-1, 0, 0.3))


def add_camera(scene):
    camera = bpy.data.cameras.new("camera")
    camera.lens = 35
    camera.clip_end = 5000
    scene.camera = place(scene, "camera", camera, location=(0, -60, 9), rotation=(math.radians(84), 0, 0))


def main():
    parser = argparse.ArgumentParser()
    for name in ("width", "height", "frames", "samples"):
        parser.add_argument(name, type=int)
    parser.add_argument("folder")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1 :])

    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    ocean = add_sea(scene)
    add_daylight(scene)
    add_camera(scene)
    scene.eevee.taa_render_samples = options.samples  # Eevee is the factory's engine.
    scene.render.resolution_x = options.width
    scene.render.resolution_y = options.height

    for frame in range(options.frames):
        ocean.time = (frame + 1) / FPS
        scene.render.filepath = os.path.join(options.folder, f"{frame:04d}.png")
        bpy.ops.render.render(write_still=True)


main()
