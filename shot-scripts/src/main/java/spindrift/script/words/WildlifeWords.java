package spindrift.script.words;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.actors.spec.ActorLimits;
import spindrift.actors.spec.StagedWildlife;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.Spelling;
import spindrift.world.scene.IslandPlacement;

/** Reads the arguments of {@code gulls}, {@code leviathan} and {@code fish}. */
final class WildlifeWords {
    private WildlifeWords() {}

    static StagedWildlife gulls(Object name, Map<String, ?> named, List<IslandPlacement> islands) {
        Arguments arguments = new Arguments("gulls", named, "over", "at", "count", "radius", "height", "roosting");
        Optional<IslandPlacement> island = island(arguments, "over", named, islands);
        return new StagedWildlife.Gulls(
                name(name),
                island.map(IslandPlacement::atM).orElseGet(() -> at(arguments)),
                island.map(staged -> staged.spec().radiusM()).orElse(0.0),
                count(arguments, 30),
                arguments
                        .number("radius", Measure.LENGTH, ActorLimits.FLOCK_RADIUS)
                        .orElse(25.0),
                arguments
                        .number("height", Measure.LENGTH, ActorLimits.FLOCK_HEIGHT)
                        .orElse(10.0),
                arguments
                        .number("roosting", Measure.PLAIN, ActorLimits.ROOSTING)
                        .orElse(0.25));
    }

    static StagedWildlife leviathan(Object name, Map<String, ?> named) {
        Arguments arguments = new Arguments("leviathan", named, "at", "heading", "speed", "length", "turn", "breach");
        return new StagedWildlife.Leviathan(
                name(name),
                at(arguments),
                arguments.number("heading", Measure.ANGLE, Limit.BEARING).orElse(0.0),
                arguments
                        .number("speed", Measure.SPEED, ActorLimits.SWIMMING_SPEED)
                        .orElse(5.0),
                arguments
                        .number("length", Measure.LENGTH, ActorLimits.LEVIATHAN_LENGTH)
                        .orElse(90.0),
                arguments
                        .number("turn", Measure.ANGLE, ActorLimits.LEVIATHAN_TURN)
                        .orElse(0.0),
                arguments.number("breach", Measure.TIME, Limit.TIME).orElse(2.0));
    }

    static StagedWildlife fish(Object name, Map<String, ?> named, List<IslandPlacement> islands) {
        Arguments arguments = new Arguments("fish", named, "near", "at", "count", "radius", "depth", "length", "speed");
        Optional<IslandPlacement> island = island(arguments, "near", named, islands);
        return new StagedWildlife.Fish(
                name(name),
                island.map(IslandPlacement::atM).orElseGet(() -> at(arguments)),
                island.isPresent(),
                count(arguments, 80),
                arguments
                        .number("radius", Measure.LENGTH, ActorLimits.SCHOOL_RADIUS)
                        .orElse(6.0),
                arguments
                        .number("depth", Measure.LENGTH, ActorLimits.SCHOOL_DEPTH)
                        .orElse(1.5),
                arguments
                        .number("length", Measure.LENGTH, ActorLimits.FISH_LENGTH)
                        .orElse(0.35),
                arguments
                        .number("speed", Measure.SPEED, ActorLimits.SWIMMING_SPEED)
                        .orElse(0.8));
    }

    private static String name(Object name) {
        return Names.check("An actor's name", ScriptValues.text("An actor's name", name));
    }

    private static Vec2 at(Arguments arguments) {
        return arguments.optional("at", ScriptValues::seaPosition).orElse(Vec2.ZERO);
    }

    private static int count(Arguments arguments, long usual) {
        long count = arguments.optional("count", ScriptValues::whole).orElse(usual);
        return (int) ActorLimits.ANIMALS.check((double) count);
    }

    private static Optional<IslandPlacement> island(
            Arguments arguments, String key, Map<String, ?> named, List<IslandPlacement> islands) {
        if (named.containsKey(key) && named.containsKey("at")) {
            throw new BadInputException("'" + key + ":' and 'at:' both give the place. Give only one.");
        }
        return arguments
                .optional(key, ScriptValues::text)
                .map(name -> islands.stream()
                        .filter(island -> Names.same(island.name(), name))
                        .findFirst()
                        .orElseThrow(() -> new BadInputException("This scene has no island '" + name + "' yet."
                                + Spelling.suggestion(
                                        name,
                                        islands.stream()
                                                .map(IslandPlacement::name)
                                                .toList())
                                + " Stage it above this line, or give a point with 'at:'.")));
    }
}
