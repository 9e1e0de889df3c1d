package spindrift.world.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.SkinnedBounds;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.TextureImage;
import spindrift.actors.model.TextureSampling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.WrapMode;

/** A model on the device. */
final class GpuModel {
    /** One mesh of the model, with its material and the shader variant that the material needs. */
    record GpuPrimitive(Mesh mesh, int indexCount, Material source, String variant, Uniforms material) {
        void draw(Program program, Facing facing) {
            if (source.twoSided()) {
                program.draw(mesh);
            } else {
                program.draw(mesh, 0, indexCount, facing);
            }
        }
    }

    private final GlScope scope;
    private final Map<TextureImage, Texture> textures = new HashMap<>();
    final Model model;
    final SkinnedBounds extent;
    final List<GpuPrimitive> parts;

    GpuModel(GlScope scope, Model model) {
        this.scope = scope;
        this.model = model;
        List<Submesh> submeshes = model.submeshes().stream()
                .filter(submesh -> submesh.mesh().indices().length > 0)
                .toList();
        extent = new SkinnedBounds(submeshes);
        parts = submeshes.stream().map(this::load).toList();
    }

    private GpuPrimitive load(Submesh submesh) {
        Mesh mesh = new Mesh(scope, submesh.mesh().indices())
                .floats(0, 3, GpuBuffer.of(scope, submesh.mesh().positions()))
                .floats(1, 3, GpuBuffer.of(scope, submesh.normals()))
                .floats(2, 2, GpuBuffer.of(scope, submesh.uvs()))
                .floats(3, 4, GpuBuffer.of(scope, submesh.colours()))
                .floats(4, 4, GpuBuffer.of(scope, submesh.joints()))
                .floats(5, 4, GpuBuffer.of(scope, submesh.weights()));
        Material material = submesh.material();
        Material.Maps maps = material.maps();
        List<String> variant = new ArrayList<>();
        List<Uniforms> bound = new ArrayList<>();
        BiConsumer<String, TextureImage> bind = (name, image) -> {
            variant.add(name.toUpperCase(Locale.ROOT) + "_MAP");
            bound.add(map(name, image));
        };
        maps.colour().ifPresent(image -> bind.accept("colour", image));
        maps.normal().ifPresent(image -> bind.accept("normal", image));
        maps.metalRoughness().ifPresent(image -> bind.accept("finish", image));
        maps.emissive().ifPresent(image -> bind.accept("emissive", image));
        if (maps.colour().isPresent() && material.alphaCutoff() > 0) {
            variant.add("CUTOUT");
        }
        Uniforms uniforms = program -> {
            bound.forEach(program::with);
            program.set("baseColour", material.colour())
                    .set("finish", material.roughness(), material.metallic())
                    .set("emissive", material.emissive())
                    .set("alphaCutoff", material.alphaCutoff());
        };
        int count = submesh.mesh().indices().length;
        return new GpuPrimitive(mesh, count, material, String.join(" ", variant), uniforms);
    }

    private Uniforms map(String name, TextureImage image) {
        TextureSampling lookup = image.sampling();
        Texture texture = textures.computeIfAbsent(
                image,
                key -> Texture.image(scope, key.width(), key.height(), key.rgba())
                        .wrapped(wrap(lookup.wrapU()), wrap(lookup.wrapV()), lookup.nearest()));
        Vec2 u = lookup.alongU();
        Vec2 v = lookup.alongV();
        Vec2 offset = lookup.offset();
        return program -> program.set(name + "Map", texture)
                .set(name + "Lookup.u", u.x(), v.x(), offset.x())
                .set(name + "Lookup.v", u.z(), v.z(), offset.z());
    }

    private static WrapMode wrap(TextureSampling.EdgeMode edge) {
        return switch (edge) {
            case REPEAT -> WrapMode.REPEAT;
            case CLAMP -> WrapMode.CLAMP;
            case MIRROR -> WrapMode.MIRROR;
        };
    }
}
