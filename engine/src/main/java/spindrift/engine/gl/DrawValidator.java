package spindrift.engine.gl;

import static org.lwjgl.opengl.GL45C.GL_DEBUG_OUTPUT;
import static org.lwjgl.opengl.GL45C.GL_DEBUG_OUTPUT_SYNCHRONOUS;
import static org.lwjgl.opengl.GL45C.GL_DEBUG_TYPE_ERROR;
import static org.lwjgl.opengl.GL45C.GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
import static org.lwjgl.opengl.GL45C.glDebugMessageCallback;
import static org.lwjgl.opengl.GL45C.glEnable;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GLDebugMessageCallback;

/**
 * Validates the draws of a strict context. It catches what llvmpipe tolerates and a GPU may not: a feedback loop
 * (OpenGL 4.5, section 9.3.1), a sampler with no texture, and any error reported to a debug context.
 */
final class DrawValidator implements AutoCloseable {
    private final GLDebugMessageCallback callback = GLDebugMessageCallback.create(this::receive);
    private final Map<Integer, Texture> texturesByUnit = new HashMap<>();
    private @Nullable Target target;
    private boolean depthReadable;
    private @Nullable IllegalStateException driverError;

    DrawValidator() {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(callback, 0);
    }

    /** Stores the first error, with the stack of the call that caused it. An exception cannot cross the driver. */
    private void receive(int source, int type, int id, int severity, int length, long message, long unused) {
        if (driverError == null && (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)) {
            driverError = new IllegalStateException(
                    "The driver reported: " + GLDebugMessageCallback.getMessage(length, message));
        }
    }

    /** Throws the driver's first error since the last call, if there was one. */
    void checkDriver() {
        IllegalStateException error = driverError;
        driverError = null;
        if (error != null) {
            throw error;
        }
    }

    void onTextureBound(int unit, Texture texture) {
        texturesByUnit.put(unit, texture);
    }

    /** Records the target of the following draws. Its depth is readable after a barrier, until it is written. */
    void onTargetBegun(Target begun, boolean withReadableDepth) {
        target = begun;
        depthReadable = withReadableDepth;
    }

    void onDepthCleared() {
        depthReadable = false;
    }

    /** Throws unless a sampler's unit still holds the texture that its program bound. */
    void checkBound(String sampler, int unit, Texture texture) {
        if (!texture.equals(texturesByUnit.get(unit))) {
            throw new IllegalStateException(
                    sampler + " lost its texture to another program. Set it again before drawing.");
        }
    }

    /** Throws if a draw would sample a texture of its own target. */
    void checkNoFeedback(String sampler, Texture texture) {
        if (target != null && target.hasAttachment(texture) && !(depthReadable && texture.format == Format.DEPTH)) {
            throw new IllegalStateException("Feedback loop: " + sampler
                    + " reads a texture of the target that is being drawn. For depth, use Target.beginReadingDepth.");
        }
    }

    /** Frees the debug callback. Call it after the context is destroyed. */
    @Override
    public void close() {
        callback.free();
        checkDriver();
    }
}
