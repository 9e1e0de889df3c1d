package spindrift.world.render;

import java.util.List;
import java.util.Optional;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Box;
import spindrift.engine.math.Earth;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.View;
import spindrift.terrain.render.LandInstant;
import spindrift.terrain.render.LandShade;
import spindrift.world.model.Figure;
import spindrift.world.model.Joint;

/**
 * A model instance placed relative to an eye: the uniforms of figure.glsl.
 *
 * @param joints transforms from the rest pose to eye-relative positions, on a flat sea
 * @param firstJoint the index of its first joint in the view's joint buffer
 * @param middleM the centre of its bounding sphere, relative to the eye
 */
record FigurePlacing(
        Figure figure,
        FigureModel model,
        List<Joint> joints,
        int firstJoint,
        Vec3 middleM,
        double radiusM,
        Optional<LandShade> shade)
        implements Uniforms {
    static FigurePlacing of(Figure figure, FigureModel model, int firstJoint, Vec3 eyeM, Optional<LandInstant> land) {
        Vec3 atM = figure.pose().positionM();
        double liftM = figure.footing() == 0
                ? 0
                : figure.footing() * land.map(seen -> seen.heightM(atM.flat())).orElse(0.0);
        Pose pose = new Pose(
                atM.plus(Vec3.UP.times(liftM)).minus(eyeM),
                figure.pose().forward(),
                figure.pose().up());
        double scale = figure.scale();
        Joint whole = new Joint(
                pose.starboard().times(scale),
                pose.up().times(scale),
                pose.forward().times(-scale),
                pose.positionM());
        List<Joint> own = model.model.joints(figure.controls());
        Box box = model.extent.bentBy(own);
        Vec3 middleM = whole.placed(box.at(0.5, 0.5, 0.5));
        return new FigurePlacing(
                figure,
                model,
                own.stream().map(whole::after).toList(),
                firstJoint,
                middleM.minus(Vec3.UP.times(Earth.dropM(middleM.flat().length()))),
                scale * box.high().minus(box.low()).length() / 2,
                land.flatMap(seen -> seen.shadeAt(atM.flat(), eyeM)));
    }

    boolean isGhost() {
        return figure.opacity() < 1;
    }

    /** Returns the approximate angle of its radius, in radians. */
    double apparentSize() {
        return radiusM / (radiusM + middleM.length());
    }

    boolean isSeenBy(View view) {
        return view.sees(boxAbout(middleM));
    }

    boolean isReflectedFor(View view) {
        double aboveM =
                middleM.y() + view.eyeM().y() + Earth.dropM(middleM.flat().length()) - figure.waterM();
        return aboveM > -radiusM && view.sees(boxAbout(middleM.minus(Vec3.UP.times(2 * aboveM))));
    }

    private Box boxAbout(Vec3 pointM) {
        Vec3 half = new Vec3(radiusM, radiusM, radiusM);
        return new Box(pointM.minus(half), pointM.plus(half));
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("world/figure.vert", "world/figure.frag")
                .setInt("firstJoint", firstJoint)
                .set("glow", figure.glow())
                .set("waterHeight", figure.waterM());
    }
}
