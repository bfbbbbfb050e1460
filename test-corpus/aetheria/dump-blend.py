"""Writes what Blender sees in the open file as JSON, for the oracle and the tests to compare with.

    blender --background --factory-startup skiff.blend --python-exit-code 1 --python dump-blend.py -- skiff.json
"""

import hashlib
import json
import sys

import bpy


def short(value):
    """Numbers, vectors and matrices, with the nine digits that pin down a 32-bit float."""
    return float(f"{value:.9g}") if isinstance(value, (int, float)) else [short(item) for item in value]


def name(thing):
    return thing.name if thing else None


def names(things):
    return [name(thing) for thing in things]


def typed(value):
    if isinstance(value, bpy.types.ID):
        return {"type": "id", "value": value.name}
    if isinstance(value, bytes):
        return {"type": "bytes", "value": value.hex()}
    if isinstance(value, list):
        return {"type": "list", "value": [typed(item) for item in value]}
    if hasattr(value, "typecode"):
        kind = {"i": "int", "f": "float", "d": "double", "b": "bool"}[value.typecode]
        return {"type": kind + "[]", "value": value.to_list()}
    if hasattr(value, "to_dict"):
        return {"type": "group", "value": properties(value)}
    return {"type": {str: "string", bool: "bool", int: "int", float: "double"}[type(value)], "value": value}


def properties(owner):
    return {key: typed(owner[key]) for key in owner.keys()}


def named(things, describe):
    return [{"name": thing.name, **describe(thing), "properties": properties(thing)} for thing in things]


def collection(it):
    return {"children": names(it.children), "objects": names(it.objects)}


def blend_object(it):
    return {
        "type": it.type,
        "data": name(it.data),
        "parent": name(it.parent),
        "parentType": it.parent_type,
        "parentBone": it.parent_bone,
        "location": short(it.location),
        "rotationMode": it.rotation_mode,
        "rotationEuler": short(it.rotation_euler),
        "scale": short(it.scale),
        "matrixBasis": short(it.matrix_basis),
        "matrixWorld": short(it.matrix_world),
        "materialSlots": [{"link": slot.link, "material": name(slot.material)} for slot in it.material_slots],
        "vertexGroups": names(it.vertex_groups),
        "modifiers": [{"name": one.name, "type": one.type, "object": name(one.object)} for one in it.modifiers],
        "action": name(it.animation_data and it.animation_data.action),
    }


def mesh(it):
    it.calc_loop_triangles()
    if hasattr(it, "calc_normals_split"):
        it.calc_normals_split()
    positions = [short(vertex.co) for vertex in it.vertices]
    weights = [[[use.group, short(use.weight)] for use in vertex.groups] for vertex in it.vertices]
    keys = it.shape_keys.key_blocks if it.shape_keys else []
    return {
        "edgeCount": len(it.edges),
        "triangleCount": len(it.loop_triangles),
        "bounds": {"min": [min(axis) for axis in zip(*positions)], "max": [max(axis) for axis in zip(*positions)]},
        "positions": positions,
        "faces": [list(face.vertices) for face in it.polygons],
        "faceMaterial": [face.material_index for face in it.polygons],
        "faceSmooth": [face.use_smooth for face in it.polygons],
        "uvLayers": [{"name": layer.name, "uv": [short(corner.uv) for corner in layer.data]} for layer in it.uv_layers],
        "weights": weights if any(weights) else None,
        "shapeKeys": [{"name": key.name, "positions": [short(point.co) for point in key.data]} for key in keys],
        "materials": names(it.materials),
        "cornerNormals": [short(corner.normal) for corner in it.loops],
    }


def material(it):
    tree = it.node_tree
    return {
        "nodes": [{"name": node.name, "type": node.bl_idname, "image": name(getattr(node, "image", None))} for node in tree.nodes],
        "links": [[one.from_node.name, one.from_socket.identifier, one.to_node.name, one.to_socket.identifier] for one in tree.links],
    }


def image(it):
    data = it.packed_file.data
    packed = {"bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()}
    return {"source": it.source, "colorspace": it.colorspace_settings.name, "packed": packed}


def bone(it):
    return {"parent": name(it.parent), "length": short(it.length), "matrixArmature": short(it.matrix_local)}


def action(it):
    def keys(curve):
        return [[*short(key.co), key.interpolation] for key in curve.keyframe_points]

    return {"curves": [{"path": curve.data_path, "index": curve.array_index, "keys": keys(curve)} for curve in it.fcurves]}


def frame(number):
    """Where the active actions put every bone, shape key and skinned vertex."""
    bpy.context.scene.frame_set(number)
    graph = bpy.context.evaluated_depsgraph_get()
    rigs = [it for it in bpy.data.objects if it.pose]
    skins = [it for it in bpy.data.objects if it.find_armature()]
    return {
        "bones": {posed.name: short(posed.matrix) for rig in rigs for posed in rig.pose.bones},
        "shapeKeys": {key.name: short(key.value) for keys in bpy.data.shape_keys for key in keys.key_blocks},
        "skins": {it.name: [short(vertex.co) for vertex in it.evaluated_get(graph).data.vertices] for it in skins},
    }


dump = {
    "dumpedBy": bpy.app.version_string,
    "collections": named(bpy.data.collections, collection),
    "objects": named(bpy.data.objects, blend_object),
    "meshes": named(bpy.data.meshes, mesh),
    "materials": named(bpy.data.materials, material),
    "images": named(bpy.data.images, image),
    "armatures": named(bpy.data.armatures, lambda it: {"bones": named(it.bones, bone)}),
    "actions": named(bpy.data.actions, action),
}
last_frame = max((int(it.frame_range[1]) for it in bpy.data.actions), default=0)
dump["frames"] = [frame(number) for number in range(1, last_frame + 1)]


def section(key, value):
    rows = ",\n".join(json.dumps(item) for item in value) if isinstance(value, list) else None
    return f'"{key}": ' + (json.dumps(value) if rows is None else f"[\n{rows}\n]")


with open(sys.argv[-1], "w", encoding="utf-8") as out:
    out.write("{\n" + ",\n".join(section(key, value) for key, value in dump.items()) + "\n}\n")
