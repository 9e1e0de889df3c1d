package spindrift.terrain.archipelago;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.core.math.Vec2;
import spindrift.terrain.island.Biome;

class IslandNamesTest {
    @ParameterizedTest
    @EnumSource(Biome.class)
    void everySlotHasItsOwnPronounceableName(Biome biome) {
        List<String> names = IntStream.range(0, IslandNames.SLOTS)
                .mapToObj(slot -> IslandNames.of(7, biome, slot))
                .toList();

        assertThat(new HashSet<>(names)).hasSize(IslandNames.SLOTS);
        assertThat(names).allMatch(name -> name.matches("[A-Z][a-z]{4,13}") && !name.matches(".*[^aeiouyAEIOU]{5}.*"));
    }

    @Test
    void noTwoIslandsWithinSixHundredKilometresShareAName() {
        Archipelago archipelago = new Archipelago(5);
        List<String> names = archipelago
                .within(new Vec2(-70_000, 30_000), 600_000)
                .map(archipelago::nameOf)
                .toList();

        assertThat(new HashSet<>(names)).hasSameSizeAs(names).hasSizeGreaterThan(1000);
    }

    /** Scripts ask for islands by name, so a name must never change. */
    @Test
    void namesArePinned() {
        Archipelago archipelago = new Archipelago(1);

        assertThat(archipelago.within(new Vec2(-30_401, -29_581), 1).map(archipelago::nameOf))
                .containsExactly("Varingworth");
    }
}
