package spindrift.engine.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.device.Device;

class DeviceNameTest {
    private static Device device(String renderer, String mesa) {
        return new Device(0, renderer, "4.6 (Core Profile) Mesa " + mesa, false, 16_384);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AMD Radeon RX 6800 (navi21, LLVM 15.0.6, DRM 3.49, 6.1.0-13-amd64) | AMD Radeon RX 6800 (navi21, LLVM 15.0.6)
            AMD Radeon 780M (radeonsi, phoenix, ACO, DRM 3.64, 6.17.1-arch1-1) | AMD Radeon 780M (radeonsi, phoenix, ACO)
            AMD Radeon Pro V620 (navi21, LLVM 17.0.6, DRM 3.57)                | AMD Radeon Pro V620 (navi21, LLVM 17.0.6)
            Radeon (TM) RX 480 (POLARIS10, DRM 3.40.0, 5.10.0+, LLVM 11.0.1)   | Radeon (TM) RX 480 (POLARIS10, LLVM 11.0.1)
            AMD CAYMAN (DRM 2.50.0 / 6.1.0-9-amd64, LLVM 15.0.6)               | AMD CAYMAN (LLVM 15.0.6)
            AMD CAYMAN (DRM 2.50.0, LLVM 15.0.6)                               | AMD CAYMAN (LLVM 15.0.6)
            AMD CYPRESS (DRM 2.50.0 / 6.8.0-45-generic)                        | AMD CYPRESS
            virgl (AMD Radeon RX 6800 (navi21, DRM 3.49, 6.1...)               | virgl (AMD Radeon RX 6800 (navi21)
            """)
    void theKernelsVersionsAreLeftOut(String reported, String kept) {
        assertThat(device(reported, "22.3.6")).isEqualTo(device(kept, "22.3.6"));
        assertThat(device(reported, "22.3.6").renderer()).isEqualTo(kept);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "llvmpipe (LLVM 15.0.6, 256 bits)",
                "NVIDIA RTX A4000/PCIe/SSE2",
                "Mesa Intel(R) UHD Graphics 630 (CFL GT2)"
            })
    void otherNamesAreKept(String renderer) {
        assertThat(device(renderer, "22.3.6").renderer()).isEqualTo(renderer);
    }

    @Test
    void aKernelUpdateKeepsTheKindAndACompilerOrDriverUpdateDoesNot() {
        String name = "AMD Radeon RX 6800 (navi21, LLVM %s, DRM %s)";
        String kind = device(name.formatted("15.0.6", "3.49, 6.1.0-13-amd64"), "22.3.6")
                .kind();

        assertThat(device(name.formatted("15.0.6", "3.54, 6.5.0-1-amd64"), "22.3.6")
                        .kind())
                .isEqualTo(kind);
        assertThat(device(name.formatted("16.0.6", "3.49, 6.1.0-13-amd64"), "22.3.6")
                        .kind())
                .isNotEqualTo(kind);
        assertThat(device(name.formatted("15.0.6", "3.49, 6.1.0-13-amd64"), "23.1.0")
                        .kind())
                .isNotEqualTo(kind);
    }
}
