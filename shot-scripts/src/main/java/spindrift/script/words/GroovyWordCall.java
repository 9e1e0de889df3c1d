package spindrift.script.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import groovy.lang.Closure;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.motion.PoseKey;
import spindrift.actors.motion.Steering;
import spindrift.actors.script.BlockWord;
import spindrift.actors.script.WordCall;
import spindrift.actors.script.WordCall.ScaledModel;
import spindrift.actors.state.LoggedBroadside;
import spindrift.core.asset.Asset;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.Spelling;
import spindrift.film.Film;
import spindrift.script.value.Arguments;
import spindrift.script.value.ColumnOwner;
import spindrift.script.value.GroovyValue;
import spindrift.script.value.IslandPlace;
import spindrift.script.value.SourceLocation;
import spindrift.world.scene.IslandPlacement;
import spindrift.world.scene.WorldScene;

/** One use of an entity's word, or of a word in its block, with the arguments that Groovy passed. */
final class GroovyWordCall implements WordCall {
    /**
     * What all words of one entity share: the scene's islands so far, and the checks that wait for the film.
     *
     * @param carried the entities that go on from an earlier scene
     * @param spawnLines the lines at which to report an error in spawning it
     */
    record EntityContext(
            EntityType type,
            List<IslandPlacement> islands,
            List<Entity> carried,
            List<SceneCheck> checks,
            List<SourceLocation> spawnLines) {}

    /** A check of an entity in a scene of the finished film. */
    interface SceneCheck {
        void run(Entity entity, Film film, WorldScene scene);
    }

    private enum Part {
        VALUE,
        ARGUMENTS,
        BLOCK
    }

    private final EntityContext context;
    private final Block block;
    private final String word;
    private final Optional<Map<?, ?>> named;
    private final Optional<Closure<?>> body;
    private final List<Object> values;
    private final Set<Part> read = EnumSet.noneOf(Part.class);
    private Arguments arguments;

    /** Splits Groovy's arguments, which have the named ones first and the block last. */
    GroovyWordCall(EntityContext context, Block block, String word, Object[] given) {
        this.context = context;
        this.block = block;
        this.word = word;
        int last = given.length - 1;
        named = last >= 0 && given[0] instanceof Map<?, ?> map ? Optional.of(map) : Optional.empty();
        body = last >= 0 && given[last] instanceof Closure<?> closure ? Optional.of(closure) : Optional.empty();
        values = Arrays.asList(given).subList(named.isPresent() ? 1 : 0, body.isPresent() ? last : given.length);
        arguments = new Arguments(word, Map.of());
        require(given.length > 0 && values.size() <= 1);
    }

    /** Rejects a call that has a part which its parser did not read. */
    void requireAllRead() {
        require(values.isEmpty() || read.contains(Part.VALUE));
        require(named.isEmpty() || read.contains(Part.ARGUMENTS));
        require(body.isEmpty() || read.contains(Part.BLOCK));
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw Vocabulary.of(block).misuse(word);
        }
    }

    @Override
    public ScriptValue value(String subject) {
        require(!values.isEmpty());
        read.add(Part.VALUE);
        return new GroovyValue(subject, values.get(0));
    }

    @Override
    public Arguments arguments(String... names) {
        read.add(Part.ARGUMENTS);
        arguments = new Arguments(word, named.orElse(Map.of()), names);
        return arguments;
    }

    @Override
    public void requireArguments() {
        require(named.isPresent());
    }

    @Override
    public void once() {
        block.once(word);
    }

    @Override
    public <B> void runBlock(B receiver, List<BlockWord<B>> words) {
        require(body.isPresent());
        read.add(Part.BLOCK);
        Evaluation.current().scope().runBlock(new EntityBlock<>(context, receiver, words), body.orElseThrow());
    }

    @Override
    public IslandArea island(String name) {
        List<String> names =
                context.islands().stream().map(IslandPlacement::name).toList();
        return context.islands().stream()
                .filter(island -> Names.same(island.name(), name))
                .findFirst()
                .map(island -> new IslandArea(island.atM(), island.spec().radiusM()))
                .orElseThrow(() -> new BadInputException("This scene has no island '" + name + "' yet."
                        + Spelling.suggestion(name, names) + " Stage it above this line, or give a point with 'at:'."));
    }

    @Override
    public Optional<IslandArea> anyIsland(ScriptValue value) {
        Object given = ((GroovyValue) value).value();
        if (given instanceof CharSequence name
                && context.islands().stream().anyMatch(island -> Names.same(island.name(), name.toString()))) {
            return Optional.of(island(name.toString()));
        }
        Optional<IslandPlace> found = given instanceof CharSequence name
                ? Optional.of(Evaluation.current().queries().islandNamed(name.toString()))
                : Optional.ofNullable(given)
                        .filter(IslandPlace.class::isInstance)
                        .map(IslandPlace.class::cast);
        return found.map(place -> new IslandArea(place.sceneM().flat(), place.getRadius()));
    }

    @Override
    public <E> Optional<E> carried(Class<E> type, String name) {
        return context.carried().stream()
                .filter(entity -> Names.same(entity.name(), name))
                .findFirst()
                .filter(type::isInstance)
                .map(type::cast);
    }

    @Override
    public ScaledModel model(double fitLengthM) {
        Arguments given = arguments("scale", "lift", "turn", "animation", "start", "loop");
        return ModelWord.read(given, value("A model's file").text(), fitLengthM);
    }

    @Override
    public Asset lettering() {
        return HullName.read(arguments);
    }

    @Override
    public Steering steeringReplay() {
        return Replays.smoothed(Replays.steering(replay(ColumnOwner.SHIP)), arguments);
    }

    @Override
    public List<LoggedBroadside> fireReplay() {
        return FireColumns.broadsides(new ReplayFile(
                ColumnOwner.SHIP, arguments, value("A replay's file").text()));
    }

    @Override
    public List<PoseKey> poseReplay() {
        return Replays.poses(replay(ColumnOwner.PROP));
    }

    private ReplayFile replay(ColumnOwner owner) {
        ReplayFile file =
                new ReplayFile(owner, arguments, value("A replay's file").text());
        context.checks().add((entity, film, scene) -> file.requireInScene(film, scene));
        return file;
    }

    @Override
    public void checkInScene() {
        context.spawnLines().add(SourceLocation.here());
    }

    @Override
    public <E> void checkAmongEntities(Class<E> type, BiConsumer<E, List<E>> check) {
        SourceLocation line = SourceLocation.here();
        context.checks()
                .add((entity, film, scene) -> line.check(() -> check.accept(
                        type.cast(entity), ImmutableList.copyOf(Iterables.filter(scene.entities(), type)))));
    }
}
