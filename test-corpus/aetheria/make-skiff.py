"""Builds skiff.blend, a small ship that uses every part of the entity contract.

    blender --background --factory-startup --python-exit-code 1 --python make-skiff.py -- skiff.blend
"""

import math
import os
import sys

import bmesh
import bpy
from mathutils import Matrix

ASSET_ID = "samples/skiff"


def tag(thing, identifier, role, **groups):
    """Sets aetheria.id and aetheria.role. `port={"kind": "drone"}` sets aetheria.port.kind."""
    thing["aetheria.id"] = identifier
    thing["aetheria.role"] = role
    for group, values in groups.items():
        if isinstance(values, dict):
            for key, value in values.items():
                thing[f"aetheria.{group}.{key}"] = value
        else:
            thing[f"aetheria.{group}"] = values
    return thing


def collection(name, parent, role, **groups):
    made = bpy.data.collections.new(name)
    parent.children.link(made)
    return tag(made, "group." + name.lower().replace(" ", "-"), role, **groups)


def place(name, data, home, role, location=(0, 0, 0), parent=None, **groups):
    made = bpy.data.objects.new(name, data)
    home.objects.link(made)
    made.location = location
    made.parent = parent
    return tag(made, name.lower().replace(" ", "-"), role, **groups)


def mesh(name, build, *materials):
    shape = bmesh.new()
    build(shape)
    bmesh.ops.recalc_face_normals(shape, faces=shape.faces)
    layer = shape.loops.layers.uv.new("UVMap")
    for face in shape.faces:
        for corner in face.loops:
            corner[layer].uv = (0.5 + corner.vert.co.x / 8, 0.5 + corner.vert.co.y / 8)
    made = bpy.data.meshes.new(name)
    shape.to_mesh(made)
    for material in materials:
        made.materials.append(material)
    return made


def box(*size):
    return lambda shape: bmesh.ops.create_cube(shape, size=1, matrix=Matrix.Diagonal((*size, 1)))


def ball(radius):
    return lambda shape: bmesh.ops.create_uvsphere(shape, u_segments=8, v_segments=4, radius=radius)


def capsule(radius, length):
    def build(shape):
        ball(radius)(shape)
        for vertex in shape.verts:
            if abs(vertex.co.z) > 1e-6:
                vertex.co.z += math.copysign(length / 2 - radius, vertex.co.z)

    return build


def prism(outline, height):
    def build(shape):
        low, high = ([shape.verts.new((x, y, z)) for x, y in outline] for z in (-height / 2, height / 2))
        shape.faces.new(low)
        shape.faces.new(high)
        for index in range(len(outline)):
            shape.faces.new((low[index - 1], low[index], high[index], high[index - 1]))

    return build


def texture(kind, color, is_data, **channels):
    image = bpy.data.images.new(f"Hull {kind}", 4, 4, alpha=True, is_data=is_data)
    image.pixels = color * 16
    image.pack()
    return tag(image, f"texture.{kind}", "texture", texture={"map": kind, **channels})


def material(name, images=(), **groups):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    for image in images:
        made.node_tree.nodes.new("ShaderNodeTexImage").image = image
    return tag(made, f"material.{name.lower()}", "material", **groups)


bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
root = collection(
    "Skiff", scene.collection, "entity-root",
    schema="gamecult.aetheria.blender_entity.v1", asset_id=ASSET_ID, asset_kind="ship", version="1.2.0",
    units="metres", handedness="right", up_axis="+Z", forward_axis="-Y",
)

paint = material(
    "Paint",
    [
        texture("base_color", [0.5, 0.5, 0.6, 1], False),
        texture("normal", [0.5, 0.5, 1, 1], True),
        texture("orm", [1, 0.6, 0.2, 1], True),
        texture("emissive", [0, 0, 0, 1], False),
        texture(
            "paint_mask", [1, 0, 0, 1], True,
            channel_r="palette-primary", channel_g="palette-secondary", channel_b="palette-tertiary",
            channel_a="paint-coverage",
        ),
    ],
    material={
        "paint_model": "palette-mask-rgb-v1",
        "palette_primary": [0.1, 0.4, 0.3, 1.0],
        "palette_secondary": [0.9, 0.9, 0.8, 1.0],
        "palette_tertiary": [0.7, 0.2, 0.1, 1.0],
    },
)
glass = material("Glass")
glass.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = (0.25, 0.5, 0.75, 1)
glass.node_tree.nodes["Principled BSDF"].inputs["Roughness"].default_value = 0.125

visuals = collection("Visuals", root, "visual")
near = collection("Near", visuals, "visual", lod=0)
far = collection("Far", visuals, "visual", lod=1)
arrow = [(0, -3), (2, 2), (0, 1), (-2, 2)]
hull = place("Hull", mesh("Hull", prism(arrow, 0.8), paint, glass), near, "visual")
hull.data.polygons[2].material_index = 1
place("Hull Far", mesh("Hull Far", prism([(0, -3), (2, 2), (-2, 2)], 0.8), paint), far, "visual")

canopy = place("Canopy", mesh("Canopy", ball(0.4), glass), near, "visual", (0, -1, 0.4), hull)
canopy.scale = (1, 1.5, 1)
for face in canopy.data.polygons:
    face.use_smooth = True
canopy.shape_key_add(name="Basis")
dent = canopy.shape_key_add(name="Dent")
for point in dent.data:
    point.co.z = min(point.co.z, 0.2)

fin = mesh("Fin", box(0.1, 0.8, 0.8), paint)
for name, side in (("Fin Port", 1), ("Fin Starboard", -1)):
    made = place(name, fin, near, "visual", (1.5 * side, 1.4, 0.7), hull)
    made.rotation_euler = (0, 0.3 * side, 0)
    made.scale.x = side

rig = place("Rig", bpy.data.armatures.new("Rig"), collection("Rigs", root, "rig"), "armature", (0, 0, -0.4), hull)
bpy.context.view_layer.objects.active = rig
bpy.ops.object.mode_set(mode="EDIT")
keel = rig.data.edit_bones.new("keel")
keel.head, keel.tail = (0, -1, 0), (0, -0.5, 0)
hinge = rig.data.edit_bones.new("ramp")
hinge.head, hinge.tail, hinge.parent, hinge.roll = (0, -0.25, 0), (0, 0.75, -0.1), keel, 0.1
bpy.ops.object.mode_set(mode="OBJECT")
tag(rig.data.bones["keel"], "bone.keel", "bone")
tag(
    rig.data.bones["ramp"], "bone.ramp", "joint",
    joint={
        "kind": "hinge", "mode": "physics", "parent_body_id": "hull", "child_body_id": "ramp",
        "axis": "local:X", "limit_min": -40.0, "limit_max": 0.0,
    },
)
ramp = place("Ramp", mesh("Ramp", box(0.8, 1, 0.1), paint), near, "visual", (0, 0.25, -0.05), rig)
ramp.vertex_groups.new(name="ramp").add(range(7), 1.0, "REPLACE")
ramp.vertex_groups.new(name="keel").add([0, 1], 0.5, "REPLACE")
ramp.modifiers.new("Skin", "ARMATURE").object = rig

posed = rig.pose.bones["ramp"]
posed.rotation_mode = "XYZ"
for frame, angle, slide in ((1, 0, 0), (5, -0.5, 0.05), (13, -0.7, 0.2)):
    posed.rotation_euler.x, posed.location.y = angle, slide
    posed.keyframe_insert("rotation_euler", frame=frame)
    posed.keyframe_insert("location", frame=frame)
rig.animation_data.action.name = "Lower Ramp"
tag(rig.animation_data.action, "clip.lower-ramp", "animation-clip", animation={"loop": False})
for frame, value in ((1, 0), (7, 1)):
    dent.value = value
    dent.keyframe_insert("value", frame=frame)
canopy.data.shape_keys.animation_data.action.name = "Dent Canopy"
tag(canopy.data.shape_keys.animation_data.action, "clip.dent-canopy", "animation-clip", animation={"loop": False})

proxies = collection("Proxies", root, "collision")


def proxy(name, build, shape, body, location, parent=hull):
    collider = {"shape": shape, "body_id": body, "trigger": False, "material": "alloy"}
    return place(name, mesh(name, build), proxies, "collision", location, parent, collider=collider)


proxy("Hull Proxy", prism([(0, -3), (2, 2), (-2, 2)], 0.8), "convex", "hull", (0, 0, 0))
proxy("Canopy Proxy", ball(0.5), "sphere", "hull", (0, -1, 0.4))
proxy("Tank Proxy", capsule(0.25, 1.5), "capsule", "hull", (0, 0.4, 0.6)).rotation_euler.x = math.pi / 2
ramp_proxy = proxy("Ramp Proxy", box(0.8, 1, 0.1), "box", "ramp", (0, -0.5, 0), rig)
ramp_proxy.parent_type, ramp_proxy.parent_bone = "BONE", "ramp"

wreck = collection("Halves", collection("Wrecks", root, "destruction"), "destruction-set", destruction={"set_id": "halves"})
for name, side, share in (("Half Port", 1, 0.6), ("Half Starboard", -1, 0.4)):
    piece = {"piece_id": name[5:].lower(), "body_id": "debris." + name[5:].lower(), "mass_fraction": share}
    shape = mesh(name, prism([(0, -3), (2 * side, 2), (0, 1)], 0.8), paint)
    place(name, shape, wreck, "destruction-piece", parent=hull, destruction=piece)

mounts = collection("Mounts", root, "sockets")


def hardpoint(name, accepts, location):
    socket = {
        "kind": "hardpoint", "accepts": accepts, "size": "small", "mount_standard": "ring.v1",
        "presentation_group": accepts,
    }
    return place(name, None, mounts, "socket", location, hull, socket=socket, region_id="hull")


gun = hardpoint("Nose Gun", "weapon", (0, -2.4, -0.4))
winch = hardpoint("Winch", "utility", (0, -1.6, -0.4))
hardpoint("Cooler", "radiator", (-1, 0.8, 0.4)).rotation_euler.z = -math.pi / 2
nozzle = mesh("Nozzle", box(0.4, 0.02, 0.4))
for index, x in enumerate((1, -1)):
    port = {"kind": "thruster", "group_id": "main", "flow_axis": "local:-Y"}
    place(f"Thruster {index}", nozzle, mounts, "port", (x, 1.6, 0), hull, port=port).rotation_euler.z = math.pi
tubes = [
    place(f"Tube {index}", None, mounts, "port", (x, -0.4, -0.2), hull, port={"kind": "missile", "group_id": "tubes", "sequence": index})
    for index, x in enumerate((1.1, -1.1))
]

library = collection("Variants", root, "variant-library")
for name, members in (("Raider", [gun, *tubes]), ("Tug", [winch])):
    variant = {"variant_id": name.lower(), "hull_id": ASSET_ID, "display_name": f"Skiff {name}"}
    selection = collection(name, library, "variant", variant=variant)
    for member in members:
        selection.objects.link(member)

place("Camera", bpy.data.cameras.new("Camera"), collection("Studio", root, "preview", export=False), "preview", (6, -6, 4))

# Blender saves its buffers whole, so a path has to be written over before it is really gone.
for blank in ("_" * 250, "//"):
    scene.render.filepath = blank
    for area in (area for screen in bpy.data.screens for area in screen.areas):
        for space in area.spaces:
            if space.type == "FILE_BROWSER" and space.params:
                space.params.directory = blank.encode()

scene.sequence_editor_clear()
scene.frame_set(1)
bpy.ops.wm.save_as_mainfile(filepath=os.path.abspath(sys.argv[-1]), compress=True)
