package spindrift.actors.entity;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;

/**
 * One kind of entity: its script word, its parser and its saved form.
 *
 * @param savedAs the entity's record, whose {@link JsonTypeName} is both the word and its kind in a saved film
 * @param examples uses of the word, which error messages show
 * @param blockWords the words of its <code>{ }</code> block, if it has one
 * @param maxPerScene how many of them one scene may have
 */
public record EntityType(
        Class<? extends Entity> savedAs,
        Function<WordCall, Entity> parser,
        List<String> examples,
        List<? extends BlockWord<?>> blockWords,
        int maxPerScene) {
    /** Returns a type whose word takes no block. */
    public static EntityType of(
            Class<? extends Entity> savedAs, Function<WordCall, Entity> parser, String... examples) {
        return new EntityType(savedAs, parser, List.of(examples), List.of(), Integer.MAX_VALUE);
    }

    /** Returns this type with the words that its parser passes to {@link WordCall#runBlock}. */
    public EntityType withBlock(List<? extends BlockWord<?>> words) {
        return new EntityType(savedAs, parser, examples, words, maxPerScene);
    }

    public EntityType withMaxPerScene(int count) {
        return new EntityType(savedAs, parser, examples, blockWords, count);
    }

    public String word() {
        JsonTypeName kind = savedAs.getAnnotation(JsonTypeName.class);
        return Objects.requireNonNull(kind, () -> savedAs.getName() + " needs a @JsonTypeName")
                .value();
    }
}
