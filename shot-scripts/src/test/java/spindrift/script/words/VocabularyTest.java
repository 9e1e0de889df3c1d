package spindrift.script.words;

import static org.assertj.core.api.Assertions.assertThat;

import groovy.lang.Closure;
import groovy.lang.DelegatesTo;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VocabularyTest {
    @Test
    void everyBlockTellsEditorsItsWords() {
        List<java.lang.reflect.Parameter> bodies = Stream.of(ShotScript.class, ShotBlock.class)
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .filter(method -> method.isAnnotationPresent(Word.class))
                .map(Method::getParameters)
                .flatMap(Arrays::stream)
                .filter(parameter -> parameter.getType() == Closure.class)
                .toList();

        assertThat(bodies).hasSizeGreaterThan(6).allMatch(body -> body.isAnnotationPresent(DelegatesTo.class));
    }
}
