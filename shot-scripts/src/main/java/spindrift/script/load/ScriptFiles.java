package spindrift.script.load;

import groovy.lang.GroovyClassLoader;
import groovy.lang.GroovyCodeSource;
import groovy.lang.GroovySystem;
import groovy.transform.ThreadInterrupt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.codehaus.groovy.control.CompilationFailedException;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.control.customizers.ASTTransformationCustomizer;
import org.jspecify.annotations.Nullable;
import spindrift.script.words.Evaluation;
import spindrift.script.words.ShotScript;

/** Compiles and caches the files of a script, and maps stack frames back to their files. */
final class ScriptFiles implements Evaluation.Sources, AutoCloseable {

    static {
        // Otherwise Groovy searches the class path for a custom metaclass of every closure in every script.
        GroovySystem.getMetaClassRegistry().getMetaClassCreationHandler().setDisableCustomMetaClassLookup(true);
    }

    /** An asset's cache key: its real folder, and its name as given, since a model's other files lie beside it. */
    private record ContentKey(Path folder, String name, Class<?> type) {}

    private final GroovyClassLoader loader = new GroovyClassLoader(ShotScript.class.getClassLoader(), configuration());
    private final Map<Path, Class<?>> classes = new HashMap<>();
    private final Map<ContentKey, Object> contents = new HashMap<>();
    // Concurrent, because another thread reads it when the script times out.
    private final Map<String, Path> filesBySourceName = new ConcurrentHashMap<>();

    private final Consumer<Path> onFileRead;

    ScriptFiles(Consumer<Path> onFileRead) {
        this.onFileRead = onFileRead;
        // Otherwise every capitalised name in a script is sought as a source file on the class path.
        loader.setResourceLoader(name -> null);
    }

    @Override
    public Class<?> compiled(Path file) {
        return classes.computeIfAbsent(identity(file), key -> compile(file));
    }

    @Override
    public void recordInput(Path file) {
        onFileRead.accept(file);
    }

    @Override
    public <T> T content(Path file, Class<T> type, Function<Path, T> reader) {
        ContentKey key = new ContentKey(
                identity(file.toAbsolutePath().resolveSibling(".")), String.valueOf(file.getFileName()), type);
        return type.cast(contents.computeIfAbsent(key, unread -> reader.apply(file)));
    }

    /** Returns the script file that a stack frame is in, or null if it is in none. */
    @Nullable
    Path fileOf(StackTraceElement frame) {
        return filesBySourceName.get(String.valueOf(frame.getFileName()));
    }

    @Override
    public void close() {
        try {
            loader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Class<?> compile(Path file) {
        String text = ScriptText.read(file);
        // Groovy names the class after its source, and a file name may not be a valid class name.
        String sourceName = "ShotScript" + filesBySourceName.size() + ".groovy";
        filesBySourceName.put(sourceName, file);
        try {
            return loader.parseClass(new GroovyCodeSource(text, sourceName, "/spindrift/script"), false);
        } catch (CompilationFailedException e) {
            throw SyntaxErrors.explain(e, file, text);
        }
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            // A pipe has no real path, and reading a missing file gives the better message.
            return file;
        }
    }

    private static CompilerConfiguration configuration() {
        CompilerConfiguration configuration = new CompilerConfiguration();
        configuration.setScriptBaseClass(ShotScript.class.getName());
        configuration.setDisabledGlobalASTTransformations(Set.of("groovy.grape.GrabAnnotationTransformation"));
        configuration.addCompilationCustomizers(
                new GroovyPitfallCheck(),
                new CallWordRewriter(),
                new ReadTracing(),
                new ASTTransformationCustomizer(ThreadInterrupt.class));
        return configuration;
    }
}
