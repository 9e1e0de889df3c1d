package spindrift.world.render;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.battle.HoleDecal;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.ActorShadows;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderFeature;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.View;
import spindrift.terrain.render.IslandShadow;
import spindrift.terrain.render.PreparedLand;
import spindrift.world.state.SceneSnapshot;

/** The render feature of shot holes, which are decals on the models that are already drawn. */
final class ShotHoleFeature implements RenderFeature<SceneSnapshot> {
    private static final Variants DECAL = new Variants("world/shot_hole.vert", "world/shot_hole.frag");

    /** A decal's half-length and half-height, in the radii of its hole. Must match shot_hole.frag. */
    private static final double LENGTH_RADII = 4.5;

    private static final double HEIGHT_RADII = 2.6;

    /** A hole whose radius is under this many pixels is left out. The shader has faded it by then. */
    private static final double MIN_PIXELS = 0.15;

    private final Supplier<PreparedLand> land;
    private final Mesh box;

    ShotHoleFeature(GlScope scope, Supplier<PreparedLand> land) {
        this.land = land;
        box = Mesh.box(scope);
    }

    @Override
    public PreparedFeature prepare(SceneSnapshot snapshot) {
        List<HoleDecal> holes = snapshot.drawList().itemsOf(HoleDecal.class);
        return holes.isEmpty()
                ? PreparedFeature.EMPTY
                : (phase, context) -> {
                    if (phase == RenderPhase.OPAQUE && !context.opaque().isEmpty()) {
                        context.opaque().beginDecals();
                        holes.forEach(hole -> draw(hole, context));
                    }
                };
    }

    private void draw(HoleDecal hole, RenderContext context) {
        View view = context.view();
        Pose pose = hole.pose();
        Vec3 levelM = pose.positionM().minus(view.eyeM());
        Vec3 centreM = levelM.minus(Vec3.UP.times(Earth.dropM(levelM.flat().length())));
        Vec3 halfM = new Vec3(1, 1, 1).times((LENGTH_RADII + HEIGHT_RADII) * hole.radiusM() + hole.reachM());
        if (hole.radiusM() < MIN_PIXELS * view.pixelAngle() * centreM.length()
                || !view.isVisible(new Box(centreM.minus(halfM), centreM.plus(halfM)))) {
            return;
        }
        Optional<ActorShadows> actors = context.opaque().actorShadows();
        Optional<IslandShadow> island = land.get().shadowAt(pose.positionM().flat(), view.eyeM());
        Program program = DECAL.get(
                        actors.isPresent() ? ActorShadows.VARIANT : Program.PLAIN,
                        island.map(IslandShadow::variant).orElse(Program.PLAIN))
                .with(view)
                .with(context.lighting())
                .set("opaqueRanges", context.opaque().ranges())
                .set("holeCentre", centreM)
                .set("holeAxes", List.of(pose.forward(), pose.up().cross(pose.forward()), pose.up()))
                .set("holeBox", new Vec3(LENGTH_RADII * hole.radiusM(), HEIGHT_RADII * hole.radiusM(), hole.reachM()))
                .set("hole", hole.radiusM(), hole.planked() ? 1 : 0, hole.variety(), hole.waterM());
        actors.ifPresent(program::with);
        island.ifPresent(program::with);
        program.draw(box, 0, Mesh.BOX_INDICES, Facing.BACK);
    }
}
