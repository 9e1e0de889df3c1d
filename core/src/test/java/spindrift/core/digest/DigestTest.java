package spindrift.core.digest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeName;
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
    @HashTag("Box")
    private record Box(Object content) {}

    @HashTag("Box")
    private record RenamedBox(Object renamed) {}

    @HashTag("Crate")
    private record Crate(Object content) {}

    private record Untagged(double x) {}

    private record RenamedUntagged(double y) {}

    @JsonSubTypes(@JsonSubTypes.Type(value = Listed.class, name = "listed"))
    private interface Kind {}

    private record Kinds(List<Kind> kinds) {}

    private record Listed(int size) implements Kind {}

    @JsonTypeName("named")
    private record Named(int size) implements Kind {}

    @HashTag("tagged")
    private record Tagged(int size) implements Kind {}

    private record Nameless(int size) implements Kind {}

    private record Wrapper(int size) implements Digest.Canonical {
        @Override
        public Record canonicalForm() {
            return new Box(size);
        }
    }

    @HashTag("Box")
    private record ExtendedBox(
            Object content,
            @Default("ONE") int first,
            @Default("ONE") int second) {
        private static final int ONE = 1;
    }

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
    void renamingAClassOrAComponentChangesNoHash() {
        assertThat(Digest.of(new RenamedBox(1))).isEqualTo(Digest.of(new Box(1)));
        assertThat(Digest.of(new RenamedUntagged(1))).isEqualTo(Digest.of(new Untagged(1)));
    }

    @Test
    void kindsWithEqualComponentsDifferAndAKindWithNoNameIsRejected() {
        assertThat(Stream.of(new Listed(1), new Named(1), new Tagged(1)).map(kind -> Digest.of(new Box(kind))))
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> Digest.of(new Kinds(List.of(new Nameless(1)))))
                .hasMessageContainingAll("Nameless", "@HashTag");
    }

    @Test
    void aCanonicalValueHashesAsItsForm() {
        assertThat(Digest.of(new Crate(new Wrapper(3)))).isEqualTo(Digest.of(new Crate(new Box(3))));
    }

    @Test
    void anAddedComponentChangesTheHashOnlyWhenItLeavesItsDefault() {
        assertThat(Digest.of(new ExtendedBox("a", 1, 1))).isEqualTo(Digest.of(new Box("a")));
        assertThat(Stream.of(
                                new ExtendedBox(new ExtendedBox("a", 1, 1), 1, 1),
                                new ExtendedBox(new ExtendedBox("a", 2, 1), 1, 1),
                                new ExtendedBox(new ExtendedBox("a", 1, 2), 1, 1),
                                new ExtendedBox(new ExtendedBox("a", 1, 1), 2, 1),
                                new ExtendedBox(new ExtendedBox("a", 1, 1), 1, 2))
                        .map(Digest::of))
                .doesNotHaveDuplicates();
    }

    @Test
    void refusesWhatHasNoFixedOrder() {
        assertThatThrownBy(() -> Digest.of(new Box(Set.of(1, 2)))).hasMessageContaining("no canonical form");
    }
}
