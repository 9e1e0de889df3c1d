package spindrift.farm.client;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import spindrift.core.error.MachineException;

@Execution(ExecutionMode.CONCURRENT)
class TemporalServerTest {
    @Test
    void aServerThatNeverAnswersIsAMachineFault() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String address = "127.0.0.1:" + silent.getLocalPort();

            assertThatThrownBy(() -> TemporalServer.connect(Map.of("TEMPORAL_ADDRESS", address)))
                    .isInstanceOf(MachineException.class)
                    .hasMessageContainingAll(address, "does not answer");
        }
    }
}
