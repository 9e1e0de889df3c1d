package spindrift.world.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Wrap;
import spindrift.world.model.Extent;
import spindrift.world.model.Image;
import spindrift.world.model.Lookup;
import spindrift.world.model.Material;
import spindrift.world.model.Model;
import spindrift.world.model.Piece;

/** A model on the device. */
final class FigureModel implements AutoCloseable {
    /** One mesh of the model, with its material and the shader variant that the material needs. */
    record Part(Mesh mesh, int indexCount, boolean twoSided, boolean wire, String variant, Uniforms material) {
        void draw(Program program, Facing facing) {
            if (twoSided) {
                program.draw(mesh);
            } else {
                program.draw(mesh, 0, indexCount, facing);
            }
        }
    }

    private final GlScope scope = new GlScope();
    private final Map<Image, Texture> textures = new HashMap<>();
    final Model model;
    final Extent extent;
    final List<Part> parts;

    FigureModel(Model model) {
        this.model = model;
        List<Piece> pieces = model.pieces().stream()
                .filter(piece -> piece.mesh().indices().length > 0)
                .toList();
        extent = new Extent(pieces);
        parts = pieces.stream().map(this::load).toList();
    }

    private Part load(Piece piece) {
        Mesh mesh = new Mesh(scope, piece.mesh().indices())
                .floats(0, 3, GpuBuffer.of(scope, piece.mesh().positions()))
                .floats(1, 3, GpuBuffer.of(scope, piece.normals()))
                .floats(2, 2, GpuBuffer.of(scope, piece.uvs()))
                .floats(3, 4, GpuBuffer.of(scope, piece.colours()))
                .floats(4, 4, GpuBuffer.of(scope, piece.joints()))
                .floats(5, 4, GpuBuffer.of(scope, piece.weights()));
        Material material = piece.material();
        Material.Maps maps = material.maps();
        List<String> variant = new ArrayList<>();
        List<Uniforms> bound = new ArrayList<>();
        BiConsumer<String, Image> bind = (name, image) -> {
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
        return new Part(
                mesh,
                piece.mesh().indices().length,
                material.twoSided(),
                material.wire(),
                String.join(" ", variant),
                program -> {
                    bound.forEach(program::with);
                    program.set("baseColour", material.colour())
                            .set("finish", material.roughness(), material.metallic())
                            .set("emissive", material.emissive())
                            .set("alphaCutoff", material.alphaCutoff());
                });
    }

    private Uniforms map(String name, Image image) {
        Lookup lookup = image.lookup();
        Texture texture = textures.computeIfAbsent(
                image,
                key -> Texture.picture(scope, key.width(), key.height(), key.rgba())
                        .wrapped(wrap(lookup.across()), wrap(lookup.down()), lookup.blocky()));
        return program -> program.set(name + "Map", texture)
                .set(
                        name + "Lookup.u",
                        lookup.alongU().x(),
                        lookup.alongV().x(),
                        lookup.offset().x())
                .set(
                        name + "Lookup.v",
                        lookup.alongU().z(),
                        lookup.alongV().z(),
                        lookup.offset().z());
    }

    private static Wrap wrap(Lookup.Edge edge) {
        return switch (edge) {
            case REPEAT -> Wrap.REPEAT;
            case CLAMP -> Wrap.CLAMP;
            case MIRROR -> Wrap.MIRROR;
        };
    }

    @Override
    public void close() {
        scope.close();
    }
}
