package spindrift.engine.gl;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import spindrift.engine.error.MachineException;

/** Finds the EGL displays that need no window system: one for each device. */
final class EglDisplays {
    static final String INSTALL_HINT =
            "Install EGL and Mesa (on Debian or Ubuntu: libegl1, libegl-mesa0, libopengl0 and libgl1-mesa-dri).";

    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MAX_DEVICES = 64;

    private EglDisplays() {}

    /** NVIDIA offers only the device platform. Mesa builds that list no device still have the surfaceless one. */
    static List<Long> find() {
        long getDisplay = function("eglGetPlatformDisplayEXT");
        if (getDisplay == 0) {
            return List.of();
        }
        List<Long> displays = new ArrayList<>();
        for (long device : devices()) {
            displays.add(JNI.callPPP(PLATFORM_DEVICE, device, 0L, getDisplay));
        }
        if (displays.isEmpty()) {
            displays.add(JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay));
        }
        return displays;
    }

    private static long[] devices() {
        long queryDevices = function("eglQueryDevicesEXT");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer handles = stack.callocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            if (queryDevices != 0) {
                JNI.callPPI(MAX_DEVICES, handles.address(), MemoryUtil.memAddress(count), queryDevices);
            }
            return IntStream.range(0, count.get(0)).mapToLong(handles::get).toArray();
        }
    }

    private static long function(String name) {
        try {
            Configuration.OPENGL_CONTEXT_API.set("EGL");
            return EGL.getFunctionProvider().getFunctionAddress(name);
        } catch (LinkageError | IllegalStateException e) {
            throw new MachineException("EGL could not be loaded. " + INSTALL_HINT, e);
        }
    }
}
