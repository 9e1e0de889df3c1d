package spindrift.engine.gl;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL15.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL15.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL15.eglBindAPI;
import static org.lwjgl.egl.EGL15.eglChooseConfig;
import static org.lwjgl.egl.EGL15.eglCreateContext;
import static org.lwjgl.egl.EGL15.eglDestroyContext;
import static org.lwjgl.egl.EGL15.eglInitialize;
import static org.lwjgl.egl.EGL15.eglMakeCurrent;
import static org.lwjgl.opengl.GL45C.GL_DITHER;
import static org.lwjgl.opengl.GL45C.GL_LOWER_LEFT;
import static org.lwjgl.opengl.GL45C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL45C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL45C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL45C.GL_RENDERER;
import static org.lwjgl.opengl.GL45C.GL_VERSION;
import static org.lwjgl.opengl.GL45C.GL_ZERO_TO_ONE;
import static org.lwjgl.opengl.GL45C.glBindVertexArray;
import static org.lwjgl.opengl.GL45C.glClipControl;
import static org.lwjgl.opengl.GL45C.glCreateVertexArrays;
import static org.lwjgl.opengl.GL45C.glDisable;
import static org.lwjgl.opengl.GL45C.glFinish;
import static org.lwjgl.opengl.GL45C.glGetError;
import static org.lwjgl.opengl.GL45C.glGetInteger;
import static org.lwjgl.opengl.GL45C.glGetString;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import spindrift.engine.error.MachineException;

/** An OpenGL 4.5 core context with no surface, current on the thread that opened it. */
public final class GlContext implements AutoCloseable {
    private static final Pattern SOFTWARE = Pattern.compile("llvmpipe|softpipe|swrast|swiftshader");

    private final long display;
    private final long context;
    private final Device device;

    private GlContext(long display, long context, int index) {
        this.display = display;
        this.context = context;
        GL.createCapabilities();
        String renderer = String.valueOf(glGetString(GL_RENDERER));
        boolean software = SOFTWARE.matcher(renderer.toLowerCase(Locale.ROOT)).find();
        String driver = String.valueOf(glGetString(GL_VERSION));
        device = new Device(index, renderer, driver, software, glGetInteger(GL_MAX_TEXTURE_SIZE));
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        glDisable(GL_DITHER);
        glBindVertexArray(glCreateVertexArrays());
    }

    /** The same as {@link #devices}, but there is at least one. */
    public static List<Device> requireDevices() {
        List<Device> devices = devices();
        if (devices.isEmpty()) {
            throw new MachineException("No device offers OpenGL 4.5 through EGL. " + EglDisplays.INSTALL_HINT);
        }
        return devices;
    }

    public static GlContext open(DeviceChoice choice) {
        Device picked = choice.pick(requireDevices());
        return tryOpen(EglDisplays.find().get(picked.index()), picked.index())
                .orElseThrow(() -> new MachineException(
                        picked.renderer() + " would not open a context. Run 'spindrift doctor' to check it."));
    }

    /** The devices that work. Each is opened briefly, so call this while the thread has no context. */
    public static List<Device> devices() {
        List<Long> displays = EglDisplays.find();
        List<Device> devices = new ArrayList<>();
        for (int index = 0; index < displays.size(); index++) {
            tryOpen(displays.get(index), index).ifPresent(opened -> {
                try (opened) {
                    devices.add(opened.device);
                }
            });
        }
        return devices;
    }

    private static Optional<GlContext> tryOpen(long display, int index) {
        if (display == EGL_NO_DISPLAY
                || !eglInitialize(display, new int[1], new int[1])
                || !eglBindAPI(EGL_OPENGL_API)) {
            return Optional.empty();
        }
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        int[] version = {
            EGL_CONTEXT_MAJOR_VERSION,
            4,
            EGL_CONTEXT_MINOR_VERSION,
            5,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE
        };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] found = {0};
            if (!eglChooseConfig(display, wanted, config, found) || found[0] == 0) {
                return Optional.empty();
            }
            long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
            if (context == EGL_NO_CONTEXT) {
                return Optional.empty();
            }
            if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                eglDestroyContext(display, context);
                return Optional.empty();
            }
            return Optional.of(new GlContext(display, context, index));
        }
    }

    public Device device() {
        return device;
    }

    /** Waits until the device has done all that it was given. */
    public void finish() {
        glFinish();
    }

    /** Fails if any call since the last check did. */
    public void checkErrors() {
        int error = glGetError();
        if (error == GL_OUT_OF_MEMORY) {
            throw new MachineException(device.renderer() + " ran out of memory. Render at a smaller size.");
        }
        if (error != GL_NO_ERROR) {
            throw new MachineException(device.renderer() + " reported OpenGL error 0x" + Integer.toHexString(error)
                    + ". Try another device, or a newer driver.");
        }
    }

    /** The display stays initialised, because other contexts in this process may share it. */
    @Override
    public void close() {
        GL.setCapabilities(null);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }
}
