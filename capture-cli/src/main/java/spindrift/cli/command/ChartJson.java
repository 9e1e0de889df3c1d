package spindrift.cli.command;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import spindrift.core.math.Vec2;
import spindrift.film.ChartSpec;
import spindrift.world.chart.ChartItem;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.Polyline;

/** Adds a shot's chart to a row of {@code inspect}. */
final class ChartJson {
    private ChartJson() {}

    static void put(ObjectNode row, ChartItem item, ChartSpec spec) {
        ChartSheet sheet = item.sheet();
        Polyline track = new Polyline(sheet.voyage().trackM());
        Vec2 headM = track.at(item.track() * track.length()).minus(sheet.originM());
        ObjectNode chart = row.putObject("chart")
                .put("ship", spec.ship())
                .put("title", spec.title())
                .put("until", spec.untilS())
                .put("trackLength", track.length())
                .put("track", item.track())
                .put("course", item.course());
        chart.putArray("head").add(headM.x()).add(headM.z());
        ArrayNode islands = chart.putArray("islands");
        for (ChartSheet.ChartedIsland island : sheet.islands()) {
            Vec2 atM = island.island().centreM().minus(sheet.originM());
            ObjectNode entry = islands.addObject()
                    .put("label", island.name().text())
                    .put(
                            "claimed",
                            sheet.voyage().claimOn(island.island().centreM()).isPresent());
            entry.putArray("at").add(atM.x()).add(atM.z());
        }
    }
}
