package spindrift.world.model;

import java.util.List;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/** A grey box that stands in for a model. */
public final class PlainBox implements Model {
    private final Piece piece;

    public PlainBox(Vec3 halfM) {
        PieceBuilder box = new PieceBuilder(Material.plain(0, 0.6));
        List<Vec3> axes = List.of(new Vec3(1, 0, 0), Vec3.UP, new Vec3(0, 0, 1));
        for (int face = 0; face < 6; face++) {
            Vec3 out = axes.get(face % 3).times(face < 3 ? 1 : -1);
            Vec3 along = axes.get((face + 1) % 3);
            int[] corners = new int[4];
            for (int i = 0; i < 4; i++) {
                Vec3 p = out.plus(along.times(i == 1 || i == 2 ? 1 : -1)).plus(out.cross(along).times(i < 2 ? -1 : 1));
                corners[i] = box.vertex(new Vec3(p.x() * halfM.x(), p.y() * halfM.y(), p.z() * halfM.z()), out, Vec2.ZERO, Rgb.WHITE.times(0.4), 1, 0);
            }
            box.quad(corners[0], corners[1], corners[2], corners[3]);
        }
        piece = box.build();
    }

    @Override
    public List<Piece> pieces() {
        return List.of(piece);
    }

    @Override
    public List<Joint> joints(List<Double> controls) {
        return List.of(Joint.STILL);
    }
}
