package example.rover;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.CylinderShapeBuilder;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;

/** Builds the game's shapes. */
final class Models {
    private Models() {}

    /** Returns a model with the nodes "ground", "pillar" and "rover". The rover faces -z. */
    static Model build() {
        var builder = new ModelBuilder();
        builder.begin();

        // Fog is computed at each vertex, so the ground needs many tiles.
        builder.node().id = "ground";
        for (int shade = 0; shade < 2; shade++) {
            MeshPartBuilder tiles = part(builder, shade == 0 ? "d9b384" : "d0a878");
            for (int x = -120; x < 120; x += 4) {
                for (int z = -120 + 4 * ((x / 4 + shade) & 1); z < 120; z += 8) {
                    tiles.rect(x, 0, z, x, 0, z + 4, x + 4, 0, z + 4, x + 4, 0, z, 0, 1, 0);
                }
            }
        }

        builder.node().id = "pillar";
        CylinderShapeBuilder.build(part(builder, "ffffff"), 1.4f, 1, 1.4f, 16);

        builder.node().id = "rover";
        BoxShapeBuilder.build(part(builder, "f4f1ea"), 0, 0.6f, 0, 1.2f, 0.4f, 2.2f);
        BoxShapeBuilder.build(part(builder, "e8572a"), 0, 1, -0.4f, 0.9f, 0.4f, 0.9f);
        BoxShapeBuilder.build(part(builder, "27508f"), 0, 0.85f, 0.65f, 1.4f, 0.06f, 0.8f);
        BoxShapeBuilder.build(part(builder, "8f7356"), 0, 0, 0, 1.9f, 0.02f, 2.4f); // Shadow.
        MeshPartBuilder wheels = part(builder, "33363d");
        for (int i = 0; i < 6; i++) {
            var position = new Vector3(i < 3 ? -0.75f : 0.75f, 0.35f, (i % 3 - 1) * 0.8f);
            wheels.setVertexTransform(new Matrix4().translate(position).rotate(Vector3.Z, 90));
            CylinderShapeBuilder.build(wheels, 0.7f, 0.3f, 0.7f, 16);
        }
        return builder.end();
    }

    private static MeshPartBuilder part(ModelBuilder builder, String color) {
        var material = new Material(color, ColorAttribute.createDiffuse(Color.valueOf(color)));
        return builder.part(color, GL20.GL_TRIANGLES, Usage.Position | Usage.Normal, material);
    }
}
