package spindrift.actors.script;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import spindrift.actors.entity.Entity;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.actors.motion.PoseKey;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.LoggedBroadside;
import spindrift.core.asset.Asset;
import spindrift.core.math.Vec2;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.WordArguments;

/**
 * One use of a script word, of the form <code>word value, name: argument { block }</code>. A parser reads the parts
 * that its word takes. A part that is read but missing, or given but never read, is an error that shows the word's
 * examples. Any {@code BadInputException} that the parser throws is reported at the word's line.
 */
public interface WordCall {
    /** An island's centre, relative to the scene's origin, and its radius. */
    record IslandArea(Vec2 atM, double radiusM) {}

    /** A placed model, with the greater of its scaled length and width. */
    record ScaledModel(ModelPlacement placement, double breadthM) {}

    /** Returns the value that follows the word. {@code subject} starts its error messages, as in "A ship's name". */
    ScriptValue value(String subject);

    /** Returns the named arguments, and rejects any whose name is not listed. */
    WordArguments arguments(String... names);

    /** Rejects a call that has no named arguments. */
    void requireArguments();

    /** Rejects a second use of this word in its block. */
    void once();

    /** Runs the word's block, passing {@code block} to the action of each word in it. */
    <B> void runBlock(B block, List<BlockWord<B>> words);

    /** Returns an island that the scene stages above this line. */
    IslandArea island(String name);

    /**
     * Returns the island that a value stands for: a query's result, or the name of a staged or a natural one. Returns
     * nothing for any other kind of value.
     */
    Optional<IslandArea> anyIsland(ScriptValue value);

    /** Returns the entity of a type and a name that goes on from an earlier scene, as it is at this scene's start. */
    <E> Optional<E> carried(Class<E> type, String name);

    /**
     * Reads the whole call as a glTF file with {@code scale:}, {@code lift:}, {@code turn:}, {@code animation:},
     * {@code start:} and {@code loop:}. Without a scale, the model is scaled to {@code fitLengthM}, unless that is 0.
     */
    ScaledModel model(double fitLengthM);

    /** Sets the {@code name:} argument in type, in the {@code font:} if there is one. Call {@link #arguments} first. */
    Asset lettering();

    /** Reads the value as a CSV file of helm inputs or poses. Call {@link #arguments} first to allow {@code from:} and {@code smooth:}. */
    Steering steeringReplay();

    /** Returns the fire orders in the file that {@link #steeringReplay} has read. */
    List<LoggedBroadside> fireReplay();

    /** Reads the value as a CSV file of poses. Call {@link #arguments} first to allow {@code from:}. */
    List<PoseKey> poseReplay();

    /**
     * Spawns the entity once the film's seed and all of the scene's islands are known, so that an error which its
     * {@code spawn} throws is reported at this line.
     */
    void checkInScene();

    /** Checks the finished entity among those of a type in its scene, and reports an error at this line. */
    <E> void checkAmongEntities(Class<E> type, BiConsumer<E, List<E>> check);
}
