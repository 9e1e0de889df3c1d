package spindrift.world.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spindrift.engine.gl.GlScope;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.View;
import spindrift.terrain.render.LandInstant;
import spindrift.world.model.Figure;
import spindrift.world.model.Joint;

/** Draws the actors' models. It allocates nothing on the device until there is one to draw. */
final class FigureRenderer {
    private final GlScope scope;
    private @Nullable FigureParts parts;

    FigureRenderer(GlScope scope) {
        this.scope = scope;
    }

    /** Places the instances and draws their shadow map, if there are any. The result is valid until the next call. */
    Optional<FigureInstant> prepare(List<Figure> figures, View view, Lighting lighting, Optional<LandInstant> land) {
        if (figures.isEmpty()) {
            return Optional.empty();
        }
        if (parts == null) {
            parts = new FigureParts(scope);
        }
        parts.keepOnly(figures.stream().map(Figure::model).collect(Collectors.toSet()));
        List<FigurePlacing> placings = new ArrayList<>();
        List<Joint> joints = new ArrayList<>();
        for (Figure figure : figures) {
            FigurePlacing placing =
                    FigurePlacing.of(figure, parts.model(figure.model()), joints.size(), view.eyeM(), land);
            placings.add(placing);
            joints.addAll(placing.joints());
        }
        parts.joints.replace(rowsOf(joints));
        return Optional.of(
                new FigureInstant(parts, placings, lighting, FigureShadows.draw(parts, placings, view, lighting)));
    }

    /** Packs each joint as three rows of four floats. */
    private static float[] rowsOf(List<Joint> joints) {
        float[] rows = new float[12 * joints.size()];
        for (int i = 0; i < joints.size(); i++) {
            Joint joint = joints.get(i);
            List<Vec3> columns = List.of(joint.x(), joint.y(), joint.z(), joint.originM());
            for (int column = 0; column < 4; column++) {
                rows[12 * i + column] = (float) columns.get(column).x();
                rows[12 * i + 4 + column] = (float) columns.get(column).y();
                rows[12 * i + 8 + column] = (float) columns.get(column).z();
            }
        }
        return rows;
    }
}
