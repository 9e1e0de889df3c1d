package spindrift.core.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuGrantTest {
    /**
     * Each word is one EGL device: {@code soft}, {@code other}, or an NVIDIA GPU's CUDA number, which is {@code -} if it has
     * none. The UUID of device N starts with eight of the digit N, and {@code ?} stands for a GPU that gives neither.
     */
    private static List<GpuGrant.EglDevice> devices(String words) {
        List<GpuGrant.EglDevice> devices = new ArrayList<>();
        for (String word : words.split(" ")) {
            GpuGrant.Driver driver =
                    switch (word) {
                        case "soft" -> GpuGrant.Driver.SOFTWARE;
                        case "other" -> GpuGrant.Driver.OTHER_GPU;
                        default -> GpuGrant.Driver.NVIDIA;
                    };
            devices.add(new GpuGrant.EglDevice(
                    devices.size(),
                    driver,
                    word.matches("\\d") ? OptionalLong.of(Long.parseLong(word)) : OptionalLong.empty(),
                    Optional.of(UUID.fromString(
                                    String.valueOf(devices.size()).repeat(8) + "-abcd-ef01-2345-6789abcdef01"))
                            .filter(uuid -> word.matches("[\\d-]"))));
        }
        return devices;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "CUDA renumbers what it can see           | 2           | - - 0 - soft       | 2 4",
                "CUDA numbers all, in an order of its own | 1           | 3 2 1 0 soft       | 2 4",
                "two are granted                          | 3, 0        | 3 2 1 0 soft       | 0 3 4",
                "a control group hides the rest           | 0           | - 0 - - soft       | 1 4",
                "a container has only the granted one     | 5           | - soft             | 0 1",
                "a whole UUID | GPU-11111111-ABCD-ef01-2345-6789abcdef01 | - - - soft        | 1 3",
                "the start of a UUID                      | GPU-2222    | 0 1 2 soft         | 2 3",
                "a UUID that is not here                  | GPU-9999    | 0 soft             | 1",
                "a UUID on a driver that gives none       | GPU-9999    | ? 0 soft           | 1 2",
                "an integrated GPU is not the granted one | 0           | other 0 other soft | 1 3",
                "none is granted                          | ''          | 0 soft             | 1",
                "none, as Slurm says it                   | NoDevFiles  | - - soft           | 2",
                "the list ends at a negative number       | 1,-1,0      | 0 1 soft           | 1 2",
                "nothing tells the GPUs apart             | 1           | ? ? soft           | 2",
                "the machine has no NVIDIA GPU            | 0           | other other soft   | 0 1 2"
            })
    void onlyTheGrantedGpusAndSoftwareAreAllowed(String what, String value, String listed, String allowed) {
        GpuGrant grant = GpuGrant.of(Map.of("CUDA_VISIBLE_DEVICES", value)).orElseThrow();

        assertThat(grant.allowed(devices(listed)).stream()
                        .map(device -> String.valueOf(device.handle()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(allowed);
    }

    @Test
    void openCuesVariableCountsWhereCudasIsNotSet() {
        assertThat(GpuGrant.of(Map.of("CUE_GPU_CORES", "1")).orElseThrow().allowed(devices("1 0")))
                .map(GpuGrant.EglDevice::handle)
                .containsExactly(0L);
        assertThat(GpuGrant.of(Map.of("CUE_GPU_CORES", "1", "CUDA_VISIBLE_DEVICES", "0")))
                .map(GpuGrant::value)
                .hasValue("0");
        assertThat(GpuGrant.of(Map.of())).isEmpty();
    }
}
