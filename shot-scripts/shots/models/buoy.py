"""Makes buoy.glb, a bell buoy with its waterline at the origin.

    blender --background --factory-startup --python buoy.py

The float has colour and normal maps, the frame has vertex colours, the lamp emits, the bell swings on a node, and the
pennant waves on a skin.
"""

import math
import os

import bpy
import numpy as np
from mathutils import Vector

RED = (0.52, 0.035, 0.02)
RUST = (0.13, 0.04, 0.015)
LOOP_FRAMES = 72
SIDE = 256
FLOAT_LOW_M, FLOAT_HIGH_M = -0.8, 0.7
RANDOM = np.random.RandomState(7)


def noise(across, up):
    """Tiling noise of unit deviation, with about so many features along each axis."""
    waves = np.fft.fftfreq(SIDE, 1 / SIDE)
    keep = np.exp(-((waves[None, :] / across) ** 2) - (waves[:, None] / up) ** 2)
    field = np.fft.ifft2(np.fft.fft2(RANDOM.randn(SIDE, SIDE)) * keep).real
    return field / field.std()


def blend(under, over, share):
    return under + (np.array(over) - under) * np.clip(share, 0, 1)[..., None]


def picture(name, rgb, space):
    image = bpy.data.images.new(name, SIDE, SIDE)
    image.colorspace_settings.name = space
    image.pixels = np.dstack([np.round(rgb * 63) / 63, np.ones((SIDE, SIDE))]).ravel().tolist()
    image.pack()
    return image


def float_maps():
    """Paint with rust running down it and weed at the waterline, and plates with rivets."""
    u, v = np.meshgrid(np.arange(SIDE) / SIDE, np.arange(SIDE) / SIDE)
    height = FLOAT_LOW_M + v * (FLOAT_HIGH_M - FLOAT_LOW_M)
    colour = np.array(RED) * (1 + 0.07 * noise(6, 6))[..., None]
    colour = blend(colour, (0.72, 0.7, 0.64), 1.0 * (abs(height - 0.34) < 0.075))
    colour = blend(colour, RUST, 0.55 * noise(34, 3) + 0.25 * noise(40, 40) - 0.4)
    colour = blend(colour, (0.018, 0.026, 0.012), (0.14 + 0.035 * noise(20, 12) - height) * 14)
    rivets = np.exp(-((((u * 24) % 1 - 0.5) / 0.15) ** 2) - ((height - 0.48) / 0.02) ** 2)
    relief = 1.5 * rivets - np.exp(-((((u * 2) % 1 - 0.5) / 0.012) ** 2)) + 0.35 * noise(4, 4)
    up, across = np.gradient(relief)
    normal = np.dstack([-across, -up, np.ones_like(up)])
    normal /= np.linalg.norm(normal, axis=2)[..., None]
    return picture("paint", colour.clip(0, 1) ** (1 / 2.2), "sRGB"), picture("plates", 0.5 + 0.5 * normal, "Non-Color")


def material(name, roughness, metallic=0.0):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    made.use_backface_culling = name != "cloth"
    shader = made.node_tree.nodes["Principled BSDF"]
    shader.inputs["Base Color"].default_value = (1, 1, 1, 1)
    shader.inputs["Roughness"].default_value = roughness
    shader.inputs["Metallic"].default_value = metallic
    return made, shader


def plated():
    made, shader = material("plates", 0.42)
    tree = made.node_tree
    paint, plates = (tree.nodes.new("ShaderNodeTexImage") for _ in range(2))
    paint.image, plates.image = float_maps()
    bump = tree.nodes.new("ShaderNodeNormalMap")
    tree.links.new(paint.outputs["Color"], shader.inputs["Base Color"])
    tree.links.new(plates.outputs["Color"], bump.inputs["Color"])
    tree.links.new(bump.outputs["Normal"], shader.inputs["Normal"])
    return made


class Shape:
    """Gathers quads, with a colour and a uv for each vertex."""

    def __init__(self):
        self.points, self.colours, self.uvs, self.faces = [], [], [], []

    def grid(self, rows, colour, wear=0.0):
        first, across = len(self.points), len(rows[0])
        for row in rows:
            for i, point in enumerate(row):
                rust = wear * max(0.0, math.sin(9 * point[0] + 13 * point[2]) * math.sin(11 * point[1] - 5 * point[2]))
                self.points.append(point)
                self.colours.append([c + (r - c) * rust for c, r in zip(colour, RUST)] + [1])
                self.uvs.append((3 * i / (across - 1), (point[2] - FLOAT_LOW_M) / (FLOAT_HIGH_M - FLOAT_LOW_M)))
        for row in range(len(rows) - 1):
            for at in range(first + row * across, first + (row + 1) * across - 1):
                self.faces.append((at, at + 1, at + across + 1, at + across))
        return self

    def lathe(self, profile, colour, sides=24, wear=0.0):
        turns = [math.tau * i / sides for i in range(sides + 1)]
        return self.grid([[(r * math.cos(a), r * math.sin(a), z) for a in turns] for r, z in profile], colour, wear)

    def hoop(self, radius, z, thickness, colour):
        turns = [math.tau * i / 6 for i in range(7)]
        return self.lathe([(radius + thickness * math.cos(a), z + thickness * math.sin(a)) for a in turns], colour, 28, 0.7)

    def bar(self, start, end, radius, colour, steps=3):
        start, end = Vector(start), Vector(end)
        frame = (end - start).to_track_quat("Z", "Y")
        ring = [frame @ Vector((math.cos(math.tau * i / 6), math.sin(math.tau * i / 6), 0)) for i in range(7)]
        return self.grid([[start.lerp(end, s / steps) + radius * out for out in ring] for s in range(steps + 1)], colour, 0.9)

    def build(self, name, surface, mapped=False):
        mesh = bpy.data.meshes.new(name)
        mesh.from_pydata(self.points, [], self.faces)
        mesh.polygons.foreach_set("use_smooth", [True] * len(self.faces))
        mesh.use_auto_smooth, mesh.auto_smooth_angle = True, math.radians(65)
        if mapped:
            mesh.uv_layers.new().data.foreach_set("uv", [c for loop in mesh.loops for c in self.uvs[loop.vertex_index]])
        else:
            colours = mesh.color_attributes.new("colour", "FLOAT_COLOR", "POINT")
            colours.data.foreach_set("color", [c for colour in self.colours for c in colour])
            mesh.color_attributes.active_color = colours
            mesh.color_attributes.render_color_index = 0
        mesh.materials.append(surface)
        made = bpy.data.objects.new(name, mesh)
        bpy.context.collection.objects.link(made)
        return made


def leg(corner, z):
    radius, angle = 0.86 - 0.2 * (z - 0.65), math.tau * (corner + 0.5) / 4
    return (radius * math.cos(angle), radius * math.sin(angle), z)


def frame():
    shape, dark = Shape(), (0.02, 0.02, 0.022)
    shape.lathe([(1.1, 0.6), (1.06, 0.625), (0.7, 0.68), (0.3, 0.7), (0.29, 0.76), (0.25, 0.77), (0, 0.77)], RED, 32, 1)
    shape.hoop(1.17, 0.57, 0.05, dark).hoop(0.62, 3.3, 0.02, RED)
    shape.lathe([(0, -2.2), (0.42, -2.15), (0.42, -1.9), (0.22, -1.8), (0.22, -0.7)], (0.02, 0.028, 0.014), 12)
    for corner in range(4):
        shape.bar(leg(corner, 0.62), leg(corner, 2.9), 0.04, RED, 10)
        shape.bar(leg(corner, 2.88), leg(corner, 1.85)[:2] + (3.3,), 0.018, RED)
        for z in (1.5, 2.3):
            shape.bar(leg(corner, z), leg(corner + 1, z), 0.025, RED)
        shape.bar(leg(corner, 0.7), leg(corner + 1, 1.5), 0.016, RED).bar(leg(corner + 1, 0.7), leg(corner, 1.5), 0.016, RED)
        for z in (2.36, 2.53, 2.7):
            slat = [[leg(corner, top), leg(corner + 1, top)] for top in (z, z + 0.13)]
            colour = (0.72, 0.7, 0.64) if z == 2.53 else RED
            shape.grid(slat, colour, 0.3).grid(slat[::-1], colour)
    shape.bar(leg(0, 2.3), leg(2, 2.3), 0.03, dark).bar(leg(0, 2.88), leg(0, 2.88)[:2] + (4.35,), 0.012, dark)
    shape.lathe([(0, 2.87), (0.48, 2.87), (0.48, 2.93), (0.09, 2.93), (0.07, 3.36)], RED, wear=0.8)
    shape.lathe([(0.07, 3.36), (0.15, 3.39), (0.15, 3.46), (0, 3.46)], dark, 16)
    return shape.lathe([(0, 3.68), (0.16, 3.68), (0.03, 3.79), (0, 3.95)], dark, 16)


def sway(thing, axis, degrees, beats, lag):
    thing.rotation_mode = "XYZ"
    for at in range(0, LOOP_FRAMES + 1, 2):
        thing.rotation_euler[axis] = math.radians(degrees) * math.sin(math.tau * beats * at / LOOP_FRAMES - lag)
        thing.keyframe_insert("rotation_euler", frame=at)


def pennant(bones=4, length=0.9):
    x, y, _ = leg(0, 2.88)
    columns = [i / 12 for i in range(13)]
    rows = [[(x + length * s, y, 4.15 + side * 0.17 * (1 - 0.95 * s)) for s in columns] for side in (-1, 1)]
    cloth = Shape().grid(rows, (0.85, 0.55, 0.03)).build("pennant", material("cloth", 0.9)[0])
    rig = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    parent = None
    for number in range(bones):
        bone = rig.data.edit_bones.new(f"fly{number}")
        bone.head, bone.tail = ((x + length * (number + end) / bones, y, 4.15) for end in (0, 1))
        bone.parent, parent = parent, bone
        group = cloth.vertex_groups.new(name=bone.name)
        for vertex, s in enumerate(columns * 2):
            group.add([vertex], max(0.0, 1 - abs(min(max(s * bones - 0.5, 0), bones - 1) - number)), "REPLACE")
    bpy.ops.object.mode_set(mode="OBJECT")
    cloth.parent = rig
    cloth.modifiers.new("skin", "ARMATURE").object = rig
    for number, bone in enumerate(rig.pose.bones):
        sway(bone, 2, 14 + 9 * number, 4, 1.4 * number)
    rig.animation_data.action.name = "wave"


bpy.ops.wm.read_factory_settings(use_empty=True)
hull = [(0.2, -0.79), (0.8, -0.65), (1.1, -0.4), (1.15, -0.25), (1.15, 0.2), (1.15, 0.55), (1.1, 0.6)]
Shape().lathe(hull, RED, 48).build("float", plated(), mapped=True)
frame().build("frame", material("paint", 0.45)[0])
glass, shader = material("lamp", 0.15)
shader.inputs["Emission"].default_value = (1, 0.13, 0.04, 1)
shader.inputs["Emission Strength"].default_value = 6
Shape().lathe([(0.1, 3.46), (0.125, 3.52), (0.125, 3.62), (0.1, 3.68)], RED, 16).build("lamp", glass)
lip = [(0, -0.2), (0.24, -0.56), (0.28, -0.56), (0.21, -0.45), (0.165, -0.3), (0.15, -0.16), (0.1, -0.09), (0.03, -0.07), (0.03, 0)]
bell = Shape().lathe(lip, (0.62, 0.42, 0.16), wear=0.4).build("bell", material("bronze", 0.35, 1)[0])
bell.location.z = 2.28
sway(bell, 0, 20, 1, 0)
bell.animation_data.action.name = "ring"
pennant()
bpy.ops.export_scene.gltf(filepath=os.path.join(os.path.dirname(os.path.abspath(__file__)), "buoy.glb"))
