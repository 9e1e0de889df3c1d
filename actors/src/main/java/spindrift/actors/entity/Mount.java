package spindrift.actors.entity;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.actors.script.WordCall;
import spindrift.core.curve.Vec3Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.script.ScriptValue;
import spindrift.core.script.Spelling;
import spindrift.core.script.WordArguments;

/**
 * Where a script places something: in the scene, on an actor, or on a node of an actor's model.
 *
 * @param actor the name of the actor that carries it
 * @param node the name of a node of that actor's model
 * @param atM its offset from the scene's origin, or to starboard, up and astern of the actor or node
 */
public record Mount(
        @JsonProperty("actor") Optional<String> actor,
        @JsonProperty("node") Optional<String> node,
        @JsonProperty("atM") Vec3Curve atM) {
    /** Returns a fixed place relative to the scene's origin. */
    public static Mount inScene(Vec3 atM) {
        return new Mount(Optional.empty(), Optional.empty(), Vec3Curve.constant(atM));
    }

    /**
     * Reads the arguments {@code at:}, {@code on:} and {@code node:}. The actor and node are checked once the whole scene
     * is known, by spawning the entity, whose {@code spawn} must call {@link #attach}.
     */
    public static Mount parse(WordCall call, WordArguments arguments) {
        return parse(call, arguments, arguments.optional("on").map(ScriptValue::text));
    }

    /** Reads {@code at:} and {@code node:}, for a word that names its actor in another way. */
    public static Mount parse(WordCall call, WordArguments arguments, Optional<String> actor) {
        Optional<String> node = arguments.optional("node").map(ScriptValue::text);
        if (actor.isPresent()) {
            call.checkInScene();
        } else if (node.isPresent()) {
            throw new BadInputException(
                    "'node:' names a part of an actor's model. Say which actor, like: on: 'tern', node: 'Funnel'");
        }
        Vec3Curve atM = arguments.optional("at").map(ScriptValue::positionCurve).orElse(Vec3Curve.constant(Vec3.ZERO));
        return new Mount(actor, node, atM);
    }

    /** Finds the actor and node in a scene, or throws an error that names {@code owner}, the mounted entity. */
    public Attachment attach(String owner, ActorEnvironment environment) {
        Optional<Actor> carrier = actor.map(name -> environment.actors().carrierOf(owner, name));
        Optional<String> found = carrier.flatMap(parent -> node.map(name -> requireNode(parent, name)));
        return new Attachment(
                carrier, found, atM, Pose.of(environment.locationM().atHeight(0), 0, 0, 0));
    }

    private static String requireNode(Actor carrier, String name) {
        List<String> names = carrier.nodes().names();
        return names.stream()
                .filter(known -> Names.same(known, name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + carrier.name() + "' has no node '" + name + "'."
                        + Spelling.suggestion(name, names)
                        + (names.isEmpty()
                                ? " It has no named nodes, so place this with 'at:' alone."
                                : " It has " + Spelling.listing(names) + ".")));
    }
}
