package spindrift.core.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFileTest {
    private static final String JAVA = "spindrift/a/A.java";
    private static final String GLSL = "spindrift/a/shaders/a.frag";

    /** Hashes a text in which {@code ~} stands for a line break and {@code %} for three double quotes. */
    private static String hash(String path, String text) {
        return SourceFile.parse(path, text.replace("~", "\n").replace("%", "\"\"\""), List.of())
                .hash();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | int a=-b.c(1);             | int  a = - b~    .c( 1 ) ;
            true  | int a;                     | /** It's "a". */ int /* * / */ a; // isn't /*
            true  | char c = '"'; int a;       | char c = '"'; /* " */ int a;
            true  | class A {}                 | import b.B; /** {@link B} */ class A {}
            true  | s = %~  a~  %;             | s = %~      a~      %;
            false | s = %~  a~  %;             | s = %~   a~  %;
            false | s = %~ "a" // b~%;         | s = %~ "a" // c~%;
            false | s = "a b";                 | s = "a  b";
            false | s = "http://a";            | s = "http://b";
            false | s = "\\"/* a */";          | s = "\\"/* b */";
            false | a = b - -c;                | a = b --c;
            false | a = b++ + c;               | a = b + ++c;
            false | int ab;                    | int a/**/b;
            false | import b.B; class A { B b; } | import c.B; class A { B b; }
            false | a(); //~b();               | a(); // b();
            """)
    void javaIsHashedByItsTokens(boolean same, String first, String second) {
        assertThat(hash(JAVA, first).equals(hash(JAVA, second))).isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | float a=1.0;               | // It's a.~float a = 1.0; /* " */
            true  | `#define A 1~a`            | `  #define  A /* one */ 1 // A.~~a`
            false | float a = 1.0;             | float a = 1.1;
            false | `#define A 1~a`            | `#define A 1 a`
            false | `#define F(x) x`           | `#define F (x) x`
            false | `#include "a/b.glsl"`      | `#include "a/c.glsl"`
            false | // variants: A~a           | // variants: A B~a
            false | // A.~a                    | // A.\\~a
            """)
    void glslIsHashedByItsTokensDirectivesAndVariants(boolean same, String first, String second) {
        assertThat(hash(GLSL, first).equals(hash(GLSL, second))).isEqualTo(same);
    }

    @Test
    void anyOtherFileIsHashedWhole() {
        assertThat(hash("a/font.ttf", "a // b")).isNotEqualTo(hash("a/font.ttf", "a // c"));
    }
}
