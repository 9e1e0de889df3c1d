package spindrift.actors.ship;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Optional;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.Livery;
import spindrift.actors.combat.Armament;
import spindrift.actors.combat.Combatant;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.Continuation;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.actors.gltf.ModelPlacement;
import spindrift.actors.motion.Steering;
import spindrift.core.curve.Curve;
import spindrift.core.digest.Default;
import spindrift.core.math.Vec2;

/**
 * A floating body, as the script describes it.
 *
 * @param lengthM the length that its hull is scaled to
 * @param model a user's model, which replaces the hull's built-in one
 * @param lamps how far a built-in steamer's lamps are on, from 0 to 1. With none, they come on at dusk
 */
@JsonTypeName("ship")
public record ShipEntity(
        @JsonProperty("name") String name,
        @JsonProperty("hull") Hull hull,
        @JsonProperty("lengthM") double lengthM,
        @JsonProperty("start") Start start,
        @JsonProperty("steering") Steering steering,
        @JsonProperty("looks") Optional<ModelPlacement> model,
        @JsonProperty("ghost") boolean ghost,
        @JsonProperty("livery") @Default("DEFAULT_LIVERY") Livery livery,
        @JsonProperty("lamps") @Default("AT_DUSK") Optional<Curve> lamps,
        @JsonProperty("armament") @Default("UNARMED") Armament armament,
        @JsonProperty("voyage") @Default("NO_VOYAGE") VoyagePlan voyage)
        implements Entity {
    public static final EntityType TYPE = EntityType.of(
                    ShipEntity.class,
                    ShipBlock::parse,
                    "ship('tern') { start at: [0, -60], heading: 90, speed: 6 }",
                    "ship('skiff', hull: 'rowboat', length: 4) { start at: [0, -20] }")
            .withBlock(ShipBlock.WORDS);

    private static final Livery DEFAULT_LIVERY = Livery.STANDARD;
    private static final Optional<Curve> AT_DUSK = Optional.empty();
    private static final Armament UNARMED = Armament.NONE;
    private static final VoyagePlan NO_VOYAGE = VoyagePlan.NONE;

    /** Creates a ship with the standard livery and lamps. */
    public ShipEntity(
            String name,
            Hull hull,
            double lengthM,
            Start start,
            Steering steering,
            Optional<ModelPlacement> model,
            boolean ghost) {
        this(name, hull, lengthM, start, steering, model, ghost, DEFAULT_LIVERY, AT_DUSK, UNARMED, NO_VOYAGE);
    }

    /** A ship's initial state, with its position relative to the scene's origin. */
    public record Start(
            @JsonProperty("atM") Vec2 atM,
            @JsonProperty("headingDeg") double headingDeg,
            @JsonProperty("speedMps") double speedMps) {}

    /** Returns a body that only drifts. */
    public static ShipEntity adrift(
            String name, double lengthM, Vec2 atM, double headingDeg, Optional<ModelPlacement> model) {
        return new ShipEntity(name, Hull.CRATE, lengthM, new Start(atM, headingDeg, 0), Steering.NONE, model, false);
    }

    ScaledHull body() {
        return new ScaledHull(hull, lengthM);
    }

    Combatant combatant() {
        DeckPlan deck = HullKinds.deckOf(hull);
        List<DeckPlan.MastLine> masts = model.isPresent() ? List.of() : deck.masts();
        return new Combatant(
                name,
                hull,
                body().scale(),
                deck,
                masts,
                armament,
                ghost,
                steering.poses().isEmpty());
    }

    /** Returns whether it starts at rest and is never steered, so that a steamer is drawn at anchor. */
    boolean staysAtRest() {
        return start.speedMps() == 0 && steering.equals(Steering.NONE);
    }

    @Override
    public ShipActor spawn(ActorEnvironment environment) {
        if (steering.orders().hasDestination()) {
            PlannedRoutes.of(environment).legsOf(this);
        }
        return new ShipActor(this, environment);
    }

    @Override
    public void checkSceneTime(String subject, double sceneS) {
        ShipActor.requireWithinLimit(subject, sceneS);
    }

    @Override
    public ShipEntity continued(Continuation next) {
        return ShipCarryOver.continued(this, next);
    }
}
