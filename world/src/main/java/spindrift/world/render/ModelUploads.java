package spindrift.world.render;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import spindrift.actors.model.TextureImage;
import spindrift.actors.model.TextureSampling;
import spindrift.actors.model.TextureSampling.EdgeMode;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.WrapMode;

/** Uploads a model's arrays and images, each once however many submeshes share it. */
final class ModelUploads {
    /** What makes two textures the same. Their UV sets and transforms belong to the meshes. */
    @SuppressWarnings("ArrayRecordComponent") // Images are the same only if they share their array.
    private record TextureKey(byte[] rgba, Format format, EdgeMode wrapU, EdgeMode wrapV, boolean nearest) {}

    /** What makes two sets of transformed texture coordinates the same. */
    @SuppressWarnings("ArrayRecordComponent") // Coordinates are the same only if they share their array.
    private record UvKey(float[] uvs, Vec2 alongU, Vec2 alongV, Vec2 offset) {}

    private final GlScope scope;
    private final IdentityHashMap<float[], GpuBuffer> buffers = new IdentityHashMap<>();
    private final Map<UvKey, GpuBuffer> uvBuffers = new HashMap<>();
    private final Map<TextureKey, Texture> textures = new HashMap<>();

    ModelUploads(GlScope scope) {
        this.scope = scope;
    }

    GpuBuffer buffer(float[] values) {
        return buffers.computeIfAbsent(values, unread -> GpuBuffer.of(scope, values));
    }

    /** Returns a buffer of texture coordinates, with a texture's transform applied. */
    GpuBuffer uvBuffer(float[] uvs, TextureSampling sampling) {
        return uvBuffers.computeIfAbsent(
                new UvKey(uvs, sampling.alongU(), sampling.alongV(), sampling.offset()),
                key -> buffer(sampling.transform(uvs)));
    }

    Texture texture(TextureImage image, Format format) {
        TextureSampling sampling = image.sampling();
        return textures.computeIfAbsent(
                new TextureKey(image.rgba(), format, sampling.wrapU(), sampling.wrapV(), sampling.nearest()),
                key -> Texture.image(scope, format, image.width(), image.height(), key.rgba)
                        .wrapped(wrap(key.wrapU), wrap(key.wrapV), key.nearest));
    }

    private static WrapMode wrap(EdgeMode edge) {
        return switch (edge) {
            case REPEAT -> WrapMode.REPEAT;
            case CLAMP -> WrapMode.CLAMP;
            case MIRROR -> WrapMode.MIRROR;
        };
    }
}
