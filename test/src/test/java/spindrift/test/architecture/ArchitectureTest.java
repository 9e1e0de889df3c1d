package spindrift.test.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The design's rules for what may depend on what. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("spindrift");
    private static final String[] OPEN_GL = {"org.lwjgl.opengl..", "org.lwjgl.egl..", "spindrift.engine.gl.."};

    @Test
    void everyClassIsInAModuleThatTheseRulesKnow() {
        classes()
                .should()
                .resideInAnyPackage(packagesOf("engine sky ocean terrain world script encoder golden farm studio cli"))
                .check(CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "engine, engine",
        "sky, sky engine",
        "ocean, ocean engine",
        "terrain, terrain engine",
        "world, world sky ocean terrain engine",
        "script, script world sky ocean terrain encoder engine",
        "studio, studio script world sky ocean terrain encoder engine",
        "encoder, encoder engine",
        "golden, golden encoder engine",
        "farm, farm world sky ocean terrain encoder engine"
    })
    void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(module))
                .should()
                .dependOnClassesThat(resideInAPackage("spindrift..").and(not(resideInAnyPackage(packagesOf(allowed)))))
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("spindrift.(**)").should().beFreeOfCycles().check(CODE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sky", "ocean", "terrain", "world"})
    void onlyAModulesRenderPackageTouchesOpenGlAndNothingElseInItImportsThat(String module) {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf(module))
                .and()
                .resideOutsideOfPackage("spindrift." + module + ".render..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(OPEN_GL)
                        .or(resideInAnyPackage(
                                "spindrift.sky.render..",
                                "spindrift.ocean.render..",
                                "spindrift.terrain.render..",
                                "spindrift.world.render..")))
                .check(CODE);
    }

    @Test
    void aScriptBecomesFrameStatesAndSoundWithNoOpenGl() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "spindrift.script..",
                        "spindrift.world.film..",
                        "spindrift.world.state..",
                        "spindrift.world.sound..")
                .should()
                .transitivelyDependOnClassesThat(resideInAnyPackage(OPEN_GL))
                .check(CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "..groovy.., script",
        "org.bytedeco.., encoder",
        "picocli.., cli",
        "io.temporal.., farm",
        "org.lwjgl.., engine sky ocean terrain world"
    })
    void aLibraryStaysInItsModules(String library, String modules) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packagesOf(modules))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CODE);
    }

    @Test
    void noWallClockOrUnseededRandomReachesAPixel() {
        noClasses()
                .that()
                .resideInAnyPackage(packagesOf("engine sky ocean terrain world script"))
                // It only stamps a file as used, for pruning.
                .and()
                .doNotHaveFullyQualifiedName("spindrift.core.cache.BakeCache")
                .should()
                .accessTargetWhere(
                        describe(
                                "the wall clock or an unseeded random",
                                access -> matches(
                                        access,
                                        "java\\.lang\\.System\\.(currentTimeMillis|nanoTime)\\(.*|java\\.time\\.\\w+\\.now\\(.*"
                                                + "|java\\.lang\\.(Strict)?Math\\.random\\(\\)|.*Random\\.<init>\\(\\)|.*ThreadLocalRandom.*")))
                .check(CODE);
    }

    /** The last bit of these functions differs between processors and between the interpreter and compiled code. */
    @Test
    void hashedStateUsesStrictMath() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "spindrift.engine.time..",
                        "spindrift.engine.curve..",
                        "spindrift.engine.camera..",
                        "spindrift.world.film..",
                        "spindrift.world.state..",
                        "spindrift.world.sound..",
                        "spindrift.script..")
                .should()
                .accessTargetWhere(
                        describe(
                                "an inexact function of Math",
                                access -> matches(
                                        access,
                                        "java\\.lang\\.Math\\.(a?(sin|cos|tan)h?|atan2|exp(m1)?|log(10|1p)?|pow|cbrt|hypot)\\(.*")))
                .check(CODE);
    }

    @Test
    void onlyTheCommandLineWritesToStandardOutputOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("spindrift.cli..")
                .should()
                .accessTargetWhere(describe(
                        "System.out or System.exit",
                        access -> matches(access, "java\\.lang\\.System\\.(out|exit\\(int\\))")))
                .check(CODE);
    }

    private static boolean matches(JavaAccess<?> access, String pattern) {
        return access.getTarget().getFullName().matches(pattern);
    }

    private static String[] packagesOf(String modules) {
        return Stream.of(modules.split(" "))
                .map(module -> "spindrift." + module + "..")
                .toArray(String[]::new);
    }
}
