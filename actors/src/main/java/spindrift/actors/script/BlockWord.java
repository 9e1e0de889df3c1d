package spindrift.actors.script;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * A word inside an entity's block, such as {@code helm} in <code>ship { }</code>.
 *
 * @param <B> the object that collects what the block's words say
 * @param examples uses of the word, which error messages show
 */
public record BlockWord<B>(String word, BiConsumer<B, WordCall> action, List<String> examples) {
    public static <B> BlockWord<B> of(String word, BiConsumer<B, WordCall> action, String... examples) {
        return new BlockWord<>(word, action, List.of(examples));
    }

    /** Returns words that act on one part of a larger block. */
    public static <B, P> List<BlockWord<B>> inPart(List<BlockWord<P>> words, Function<B, P> part) {
        return words.stream()
                .map(word -> new BlockWord<B>(
                        word.word, (block, call) -> word.action.accept(part.apply(block), call), word.examples))
                .toList();
    }

    /** Returns this word with a second action, which runs after its own. */
    public BlockWord<B> then(BiConsumer<B, WordCall> next) {
        return new BlockWord<>(word, action.andThen(next), examples);
    }
}
