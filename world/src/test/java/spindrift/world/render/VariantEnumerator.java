package spindrift.world.render;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.engine.gl.ShaderSource;

/** Lists every set of a shader's variant names, leaving out a set that preprocesses to the same text as an earlier one. */
final class VariantEnumerator {
    /** The state of one conditional group. */
    private enum Branch {
        ACTIVE,
        /** No branch has been taken yet. */
        WAITING,
        /** A branch was taken earlier, or the whole group is skipped. */
        DONE
    }

    /** A definition, or a conditional directive, which is true if any of the names is defined. */
    private record Directive(String keyword, List<String> names) {
        static Directive parse(String line) {
            if (!line.matches(
                    "#(define \\w+( \\w+)?|ifn?def \\w+|(el)?if defined\\(\\w+\\)( \\|\\| defined\\(\\w+\\))*|else|endif)")) {
                throw new IllegalArgumentException("This enumerator cannot evaluate " + line);
            }
            List<String> words = Stream.of(line.split("\\W+", -1))
                    .filter(word -> !word.isEmpty() && !word.equals("defined"))
                    .toList();
            return new Directive(words.get(0), words.subList(1, words.size()));
        }

        Branch branchFor(List<String> defined) {
            boolean any = names.stream().anyMatch(defined::contains);
            return keyword.equals("else") || any != keyword.equals("ifndef") ? Branch.ACTIVE : Branch.WAITING;
        }
    }

    private VariantEnumerator() {}

    static List<String> distinctVariants(ShaderSource shader) {
        List<Directive> directives = shader.body()
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith("#") && !line.startsWith("#line "))
                .map(Directive::parse)
                .toList();
        List<String> names = shader.variants();
        Set<BitSet> seen = new HashSet<>();
        List<String> variants = new ArrayList<>();
        for (long subset = 0; subset < 1L << names.size(); subset++) {
            IntStream members = BitSet.valueOf(new long[] {subset}).stream();
            List<String> defined = members.mapToObj(names::get).toList();
            if (seen.add(activeSpans(directives, defined))) {
                variants.add(String.join(" ", defined));
            }
        }
        return variants;
    }

    /** Tells for each directive whether the text that follows it is compiled. */
    private static BitSet activeSpans(List<Directive> directives, List<String> variant) {
        List<String> defined = new ArrayList<>(variant);
        BitSet active = new BitSet();
        Deque<Branch> open = new ArrayDeque<>(List.of(Branch.ACTIVE));
        for (int i = 0; i < directives.size(); i++) {
            Directive directive = directives.get(i);
            switch (directive.keyword) {
                case "define" -> {
                    if (open.peek() == Branch.ACTIVE) {
                        defined.add(directive.names.get(0));
                    }
                }
                case "endif" -> open.pop();
                case "elif", "else" ->
                    open.push(open.pop() == Branch.WAITING ? directive.branchFor(defined) : Branch.DONE);
                default -> open.push(open.peek() == Branch.ACTIVE ? directive.branchFor(defined) : Branch.DONE);
            }
            active.set(i, open.peek() == Branch.ACTIVE);
        }
        return active;
    }
}
