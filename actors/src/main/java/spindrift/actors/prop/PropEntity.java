package spindrift.actors.prop;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Optional;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Continuation;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.entity.Mount;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Vec3Curve;
import spindrift.core.digest.Default;

/**
 * A user's model that does not float. Its times are the scene's.
 *
 * @param path its position relative to the scene's origin
 * @param grounded whether the path's heights are above the ground, rather than above mean sea level
 * @param rides the actor that carries it, which its angles are then relative to. Its path is then unused
 */
@JsonTypeName("prop")
public record PropEntity(
        @JsonProperty("name") String name,
        @JsonProperty("looks") ModelPlacement model,
        @JsonProperty("path") Motion path,
        @JsonProperty("grounded") boolean grounded,
        @JsonProperty("headingDeg") Curve headingDeg,
        @JsonProperty("pitchDeg") Curve pitchDeg,
        @JsonProperty("rollDeg") Curve rollDeg,
        @JsonProperty("rides") @Default("NO_MOUNT") Optional<Mount> rides)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
                    PropEntity.class, PropBlock::parse, "prop('buoy') { model 'buoy.glb'; floats at: [0, -20] }")
            .withBlock(PropBlock.WORDS);

    private static final Optional<Mount> NO_MOUNT = Optional.empty();

    /** Creates a prop that rides nothing. */
    public PropEntity(
            String name,
            ModelPlacement model,
            Motion path,
            boolean grounded,
            Curve headingDeg,
            Curve pitchDeg,
            Curve rollDeg) {
        this(name, model, path, grounded, headingDeg, pitchDeg, rollDeg, NO_MOUNT);
    }

    @Override
    public Actor spawn(ActorEnvironment environment) {
        return rides.<Actor>map(mount -> new RidingPropActor(this, mount.attach(name, environment)))
                .orElseGet(() -> new PropActor(this, path.positions(), environment));
    }

    @Override
    public PropEntity continued(Continuation next) {
        // A script gives a prop only keys.
        Motion.Keyed keys = (Motion.Keyed) path;
        Vec3Curve pathM = next.path(new Vec3Curve(keys.x(), keys.y(), keys.z()));
        return new PropEntity(
                name,
                model.startedEarlier(next.elapsedS()),
                new Motion.Keyed(pathM.x(), pathM.y(), pathM.z()),
                grounded,
                next.curve(headingDeg),
                next.curve(pitchDeg),
                next.curve(rollDeg),
                rides.map(next::mount));
    }
}
