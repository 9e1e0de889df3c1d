package spindrift.farm.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import spindrift.farm.job.RenderJob;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Shelf;
import spindrift.farm.stock.Stock;

/**
 * A local job's artifact store: images are the outputs themselves, and segments are in the cache.
 *
 * @param standIns for a dry run, the images that would be moved, keyed by destination
 */
record LocalShelf(RenderJob job, Path segments, Map<Path, Path> standIns, boolean dry) implements Shelf {
    @Override
    public List<Order.Picture> pictures(long frame, String fingerprint) {
        return job.sequences().stream()
                .map(output -> {
                    Path file = job.fileOf(output, frame);
                    return new Order.Picture(
                            standIns.getOrDefault(file, file), output.image().orElseThrow());
                })
                .toList();
    }

    @Override
    public Path segment(String fingerprint) {
        return segments.resolve(fingerprint + ".mp4");
    }

    @Override
    public void keep(Path piece) {
        if (!dry && piece.startsWith(segments)) {
            Stock.touch(piece);
        }
    }
}
