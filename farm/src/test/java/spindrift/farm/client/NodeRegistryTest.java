package spindrift.farm.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.farm.workflow.NodeInfo;

class NodeRegistryTest {
    @ParameterizedTest
    @ValueSource(strings = {"n", "\"", "海", "🌊"})
    void everyIdOfANodeWithTheLongestNameIsWholeTextOfAtMost255Bytes(String letter) {
        NodeInfo card =
                new NodeInfo(letter.repeat(100), "A long GPU name ".repeat(20), false, "f".repeat(64), "1a2b3c4d");

        assertThat(List.of(
                        NodeRegistry.identities(card),
                        List.of(NodeRegistry.truncate(card.name()), card.presenceQueue())))
                .flatMap(ids -> ids)
                .allSatisfy(id -> {
                    byte[] bytes = id.getBytes(StandardCharsets.UTF_8);
                    assertThat(bytes).hasSizeBetween(1, 255);
                    assertThat(new String(bytes, StandardCharsets.UTF_8)).isEqualTo(id);
                });
    }
}
