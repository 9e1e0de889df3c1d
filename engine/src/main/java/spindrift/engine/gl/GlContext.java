package spindrift.engine.gl;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL15.EGL_NO_RESET_NOTIFICATION;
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
import static org.lwjgl.egl.KHRCreateContext.EGL_CONTEXT_FLAGS_KHR;
import static org.lwjgl.egl.KHRCreateContext.EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR;
import static org.lwjgl.egl.KHRCreateContext.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR;
import static org.lwjgl.opengl.GL45C.GL_CONTEXT_LOST;
import static org.lwjgl.opengl.GL45C.GL_DITHER;
import static org.lwjgl.opengl.GL45C.GL_LOWER_LEFT;
import static org.lwjgl.opengl.GL45C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL45C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL45C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL45C.GL_RENDERER;
import static org.lwjgl.opengl.GL45C.GL_VERSION;
import static org.lwjgl.opengl.GL45C.GL_ZERO_TO_ONE;
import static org.lwjgl.opengl.GL45C.glClipControl;
import static org.lwjgl.opengl.GL45C.glCreateVertexArrays;
import static org.lwjgl.opengl.GL45C.glDisable;
import static org.lwjgl.opengl.GL45C.glGetError;
import static org.lwjgl.opengl.GL45C.glGetGraphicsResetStatus;
import static org.lwjgl.opengl.GL45C.glGetInteger;
import static org.lwjgl.opengl.GL45C.glGetString;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryStack;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.MachineException;

/** An OpenGL 4.5 core context with no surface, current on the thread that opened it. */
public final class GlContext implements AutoCloseable {
    private static final Pattern SOFTWARE = Pattern.compile("llvmpipe|softpipe|swrast|swiftshader");
    private static final String LOST =
            "was reset, and lost its work. Run the command again. If it recurs, see the kernel's log.";
    private static final ThreadLocal<GlContext> CURRENT = new ThreadLocal<>();

    final int emptyVertexArray;
    /** The names that {@link Variants#withShared} has defined. */
    List<String> sharedVariants = List.of();

    /** A buffer of four floats that are 1. Like the programs, it is freed with the context. */
    final Supplier<GpuBuffer> ones =
            Suppliers.memoize(() -> GpuBuffer.of(new GlScope(), new float[] {1, 1, 1, 1}))::get;

    final DrawThrottle throttle = new DrawThrottle();
    private final long display;
    private final long context;
    private final GLCapabilities capabilities;
    private final Device device;
    private final GlOptions options;
    private final Optional<DrawValidator> validator;
    private final Map<Variants, Map<String, Program>> programs = new HashMap<>();
    private @Nullable String failure;
    private long driverNanos;
    private boolean draws = true;
    private LongSupplier clockNanos = () -> 0;

    private GlContext(long display, long context, int index, GlOptions options) {
        this.display = display;
        this.context = context;
        this.options = options;
        capabilities = GL.createCapabilities();
        validator = options.strict() ? Optional.of(new DrawValidator()) : Optional.empty();
        String renderer = String.valueOf(glGetString(GL_RENDERER));
        boolean software = SOFTWARE.matcher(renderer.toLowerCase(Locale.ROOT)).find();
        String driver = String.valueOf(glGetString(GL_VERSION));
        device = new Device(index, renderer, driver, software, glGetInteger(GL_MAX_TEXTURE_SIZE));
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        glDisable(GL_DITHER);
        emptyVertexArray = glCreateVertexArrays();
    }

    /** Returns {@link #devices}, and throws if there are none. */
    public static List<Device> requireDevices() {
        List<Device> devices = devices();
        if (devices.isEmpty()) {
            throw new MachineException("No device offers OpenGL 4.5 through EGL. " + EglDisplays.INSTALL_HINT);
        }
        return devices;
    }

    /** Returns the context that this thread opened last. */
    public static GlContext current() {
        return Objects.requireNonNull(CURRENT.get(), "This thread has an open context");
    }

    public static GlContext open(DeviceChoice choice) {
        return open(choice, GlOptions.DEFAULT);
    }

    public static GlContext open(DeviceChoice choice, GlOptions options) {
        Device picked = choice.pick(requireDevices());
        return tryOpen(EglDisplays.find().get(picked.index()), picked.index(), options)
                .orElseThrow(() -> new MachineException(
                        picked.renderer() + " would not open a context. Run 'spindrift doctor' to check it."));
    }

    /** Returns the working devices. Each is opened briefly, so call this while the thread has no context. */
    public static List<Device> devices() {
        List<Long> displays = EglDisplays.find();
        List<Device> devices = new ArrayList<>();
        for (int index = 0; index < displays.size(); index++) {
            tryOpen(displays.get(index), index, GlOptions.DEFAULT).ifPresent(opened -> {
                try (opened) {
                    devices.add(opened.device);
                }
            });
        }
        return devices;
    }

    private static Optional<GlContext> tryOpen(long display, int index, GlOptions options) {
        if (display == EGL_NO_DISPLAY
                || !eglInitialize(display, new int[1], new int[1])
                || !eglBindAPI(EGL_OPENGL_API)) {
            return Optional.empty();
        }
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            int[] found = {0};
            if (!eglChooseConfig(display, wanted, config, found) || found[0] == 0) {
                return Optional.empty();
            }
            long context = create(display, config.get(0), options, EGL_LOSE_CONTEXT_ON_RESET);
            if (context == EGL_NO_CONTEXT) {
                // Some virtual GPUs cannot report a reset. Readback's serial number still catches a stale frame there.
                context = create(display, config.get(0), options, EGL_NO_RESET_NOTIFICATION);
            }
            if (context == EGL_NO_CONTEXT) {
                return Optional.empty();
            }
            if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                eglDestroyContext(display, context);
                return Optional.empty();
            }
            CURRENT.set(new GlContext(display, context, index, options));
            return Optional.of(current());
        }
    }

    private static long create(long display, long config, GlOptions options, int onReset) {
        int[] attributes = {
            EGL_CONTEXT_MAJOR_VERSION,
            4,
            EGL_CONTEXT_MINOR_VERSION,
            5,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_KHR,
            onReset,
            EGL_CONTEXT_FLAGS_KHR,
            options.strict() ? EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR : 0,
            EGL_NONE
        };
        return eglCreateContext(display, config, EGL_NO_CONTEXT, attributes);
    }

    /** Returns the variants that are compiled so far, by name. They are freed with the context. */
    Map<String, Program> programsOf(Variants shaders) {
        return programs.computeIfAbsent(shaders, unused -> new HashMap<>());
    }

    boolean isLlvmpipe() {
        return device.renderer().startsWith("llvmpipe");
    }

    GlOptions options() {
        return options;
    }

    /** Returns the draw validator, if the context is strict. */
    Optional<DrawValidator> validator() {
        return validator;
    }

    public Device device() {
        return device;
    }

    /** Waits until the device has finished all submitted work. */
    public void finish() {
        inDriver(GL45C::glFinish);
    }

    /** Makes calls in which a software renderer does its work, or any driver waits, and adds them to its time. */
    static void inDriver(Runnable calls) {
        GlContext context = current();
        // Such calls may nest, and the outermost counts.
        long before = context.driverNanos;
        long start = context.clockNanos.getAsLong();
        calls.run();
        context.driverNanos = before + context.clockNanos.getAsLong() - start;
    }

    /** Makes such calls that change pixels, unless drawing is off. */
    static void drawing(Runnable calls) {
        if (current().draws) {
            inDriver(calls);
        }
    }

    /**
     * Turns drawing off for good, so that Java's work can be timed as beside an infinitely fast device. From then on, the
     * clock measures the time in the driver.
     */
    public void stopDrawing(LongSupplier clockNanos) {
        this.clockNanos = clockNanos;
        draws = false;
    }

    /** Returns false if drawing is off, and so textures hold nothing of use. */
    public boolean isDrawing() {
        return draws;
    }

    /** Returns the time in the driver since drawing stopped. The rest of a frame's time is Java's own. */
    public Duration driverTime() {
        return Duration.ofNanos(driverNanos);
    }

    /**
     * Throws if the device was reset or any call has failed. Every later check then throws too: OpenGL reports each
     * error only once, and the context's resources may be incomplete.
     */
    public void checkErrors() {
        if (failure == null) {
            failure = findFailure();
        }
        validator.ifPresent(DrawValidator::checkDriver);
        if (failure != null) {
            throw new MachineException(device.renderer() + " " + failure);
        }
    }

    /** Throws only if the device was reset. */
    void checkNotLost() {
        if (glGetGraphicsResetStatus() != GL_NO_ERROR) {
            failure = LOST;
            checkErrors();
        }
    }

    private static @Nullable String findFailure() {
        int error = glGetGraphicsResetStatus() == GL_NO_ERROR ? glGetError() : GL_CONTEXT_LOST;
        return switch (error) {
            case GL_NO_ERROR -> null;
            case GL_CONTEXT_LOST -> LOST;
            case GL_OUT_OF_MEMORY -> "ran out of memory. Render at a smaller size.";
            default ->
                "reported OpenGL error 0x" + Integer.toHexString(error) + ". Try another device, or a newer driver.";
        };
    }

    /** Gives up the context, so that another thread can {@link #attach} it. */
    public void detach() {
        CURRENT.remove();
        GL.setCapabilities(null);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }

    /** Makes a detached context current on this thread. */
    public void attach() {
        if (!eglBindAPI(EGL_OPENGL_API) || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            throw new MachineException(
                    device.renderer() + " would not open a context. Run 'spindrift doctor' to check it.");
        }
        GL.setCapabilities(capabilities);
        CURRENT.set(this);
    }

    /** Destroys the context. The display stays initialised, because other contexts may share it. */
    @Override
    public void close() {
        detach();
        eglDestroyContext(display, context);
        validator.ifPresent(DrawValidator::close);
    }
}
