package spindrift.actors.script;

import java.util.List;
import java.util.function.BiConsumer;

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
}
