package spindrift.core.digest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DigestTest {
    private record Box(Object content) {}

    private record Crate(Object content) {}

    @Test
    void isTheSha256OfTaggedValuesHoweverLong() throws IOException, NoSuchAlgorithmException {
        String text = "x".repeat(5000);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream expected = new DataOutputStream(bytes);
        expected.writeByte('r');
        expected.writeLong(3);
        expected.writeBytes("Boxl");
        expected.writeLong(1001);
        expected.writeByte('s');
        expected.writeLong(text.length());
        expected.writeBytes(text);
        List<Object> content = new ArrayList<>(List.of(text));
        for (int i = 0; i < 1000; i++) {
            content.add(i / 3.0);
            expected.writeByte('d');
            expected.writeDouble(i / 3.0);
        }

        assertThat(Digest.of(new Box(content)))
                .isEqualTo(HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.toByteArray())));
    }

    @Test
    void valuesThatOnlyLookAlikeDiffer() {
        Stream<Object> contents = Stream.of(
                1,
                1.0,
                Math.nextUp(1.0),
                "1",
                true,
                0,
                Optional.empty(),
                "",
                List.of(),
                List.of(List.of()),
                List.of("ab", "c"),
                List.of("a", "bc"),
                new Box(1),
                new Crate(1));
        assertThat(contents.map(content -> Digest.of(new Box(content)))).doesNotHaveDuplicates();
    }

    @Test
    void refusesWhatHasNoFixedOrder() {
        assertThatThrownBy(() -> Digest.of(new Box(Set.of(1, 2)))).hasMessageContaining("no canonical form");
    }
}
