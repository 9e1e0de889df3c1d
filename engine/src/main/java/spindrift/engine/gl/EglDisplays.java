package spindrift.engine.gl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EXTDevicePersistentID;
import org.lwjgl.egl.NVDeviceCUDA;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import spindrift.core.device.GpuGrant;
import spindrift.core.device.GpuGrant.Driver;
import spindrift.core.device.GpuGrant.EglDevice;
import spindrift.core.error.MachineException;

/** Finds the EGL displays that need no window system: one for each device. */
final class EglDisplays {
    static final String INSTALL_HINT =
            "Install EGL and Mesa (on Debian or Ubuntu: libegl1, libegl-mesa0, libopengl0 and libgl1-mesa-dri).";

    private static final String NVIDIA_EXTENSION = "EGL_NV_device_cuda";
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MAX_DEVICES = 64;
    private static final int UUID_BYTES = 16;

    private EglDisplays() {}

    /**
     * Returns one display per device. NVIDIA offers only the device platform, and Mesa builds that list no device still
     * have the surfaceless one. A GPU that was not granted to this process gets {@code EGL_NO_DISPLAY}, so the others
     * keep their indices.
     */
    static List<Long> find() {
        long getDisplay = function("eglGetPlatformDisplayEXT");
        if (getDisplay == 0) {
            return List.of();
        }
        List<Long> displays = new ArrayList<>();
        List<Long> devices = devices();
        if (devices.stream().anyMatch(device -> extensionsOf(device).contains(NVIDIA_EXTENSION))) {
            // Driver 580 crashes as the process exits, even if no display was opened.
            NativeExitHandlers.skip();
        }
        List<Long> allowed = GpuGrant.of(System.getenv())
                .map(grant -> allowed(grant, devices))
                .orElse(devices);
        for (long device : devices) {
            displays.add(
                    allowed.contains(device)
                            ? JNI.callPPP(PLATFORM_DEVICE, device, 0L, getDisplay)
                            : EGL10.EGL_NO_DISPLAY);
        }
        if (displays.isEmpty()) {
            displays.add(JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getDisplay));
        }
        return displays;
    }

    private static List<Long> allowed(GpuGrant grant, List<Long> devices) {
        List<EglDevice> described = devices.stream().map(EglDisplays::describe).toList();
        return grant.allowed(described).stream().map(EglDevice::handle).toList();
    }

    private static List<Long> devices() {
        long queryDevices = function("eglQueryDevicesEXT");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer handles = stack.callocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            if (queryDevices != 0) {
                JNI.callPPI(MAX_DEVICES, handles.address(), MemoryUtil.memAddress(count), queryDevices);
            }
            return IntStream.range(0, count.get(0)).mapToObj(handles::get).toList();
        }
    }

    private static List<String> extensionsOf(long device) {
        long queryString = function("eglQueryDeviceStringEXT");
        long text = queryString == 0 ? 0 : JNI.callPP(device, EGL10.EGL_EXTENSIONS, queryString);
        String names = Objects.requireNonNullElse(MemoryUtil.memASCIISafe(text), "");
        return List.of(names.split(" ", -1));
    }

    private static EglDevice describe(long device) {
        List<String> extensions = extensionsOf(device);
        if (!extensions.contains(NVIDIA_EXTENSION)) {
            Driver driver = extensions.contains("EGL_MESA_device_software") ? Driver.SOFTWARE : Driver.OTHER_GPU;
            return new EglDevice(device, driver, OptionalLong.empty(), Optional.empty());
        }
        Optional<UUID> uuid = extensions.contains("EGL_EXT_device_persistent_id") ? uuid(device) : Optional.empty();
        return new EglDevice(device, Driver.NVIDIA, cudaNumber(device), uuid);
    }

    private static OptionalLong cudaNumber(long device) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer number = stack.callocPointer(1);
            long queryAttribute = function("eglQueryDeviceAttribEXT");
            int found = JNI.callPPI(device, NVDeviceCUDA.EGL_CUDA_DEVICE_NV, number.address(), queryAttribute);
            return found != 0 && number.get(0) >= 0 ? OptionalLong.of(number.get(0)) : OptionalLong.empty();
        }
    }

    private static Optional<UUID> uuid(long device) {
        long queryBinary = function("eglQueryDeviceBinaryEXT");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer bytes = stack.calloc(UUID_BYTES).order(ByteOrder.BIG_ENDIAN);
            int name = EXTDevicePersistentID.EGL_DEVICE_UUID_EXT;
            long sizeOut = MemoryUtil.memAddress(stack.callocInt(1));
            boolean found = queryBinary != 0
                    && JNI.callPPPI(device, name, UUID_BYTES, MemoryUtil.memAddress(bytes), sizeOut, queryBinary) != 0;
            return found ? Optional.of(new UUID(bytes.getLong(), bytes.getLong())) : Optional.empty();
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
