package spindrift.core.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import spindrift.core.error.BadInputException;

class NamesTest {
    @Property(seed = "3", tries = 3000)
    void aNameIsRejectedOrStaysInItsFolder(
            @ForAll @AlphaChars @Chars({'.', '/', '\\', ' ', '\0', '\n', '~'}) @StringLength(max = 4) String name) {
        Path folder = Path.of("/out");
        try {
            Names.check("A name", name);
        } catch (BadInputException rejected) {
            assertThat(name).doesNotMatch("[A-Za-z]+");
            return;
        }
        assertThat(folder.resolve(name).normalize().getParent()).isEqualTo(folder);
    }
}
