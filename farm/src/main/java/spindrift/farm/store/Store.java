package spindrift.farm.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.image.ImageFormat;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Stored;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Shelf;
import spindrift.farm.stock.Part;
import spindrift.farm.stock.Stock;

/**
 * The folder that a farm's nodes share, as mounted on this machine. It is also their cache.
 *
 * @param id the same wherever it is mounted
 */
public record Store(Path root, String id) {
    private static final String CARD = "store.json";

    private record Card(int formatVersion, String id) {}

    /** Opens a store, creating it if need be, and fails at once if it cannot be written. */
    public static Store forWriting(Path root) {
        try {
            PartialFile.prepare(root.resolve(CARD));
            if (!isOne(root)) {
                create(root.resolve(CARD));
            }
        } catch (BadInputException e) {
            throw new MachineException("The store " + root + " cannot be written. " + e.getMessage(), e);
        }
        return existing(root);
    }

    /** Writes the store's id. If two nodes race, one's link wins; a rename would let each briefly see its own id. */
    private static void create(Path card) {
        String text = Stored.text(
                new Card(Stored.FORMAT_VERSION, UUID.randomUUID().toString().substring(0, 8)));
        try (PartialFile partial = PartialFile.create(card)) {
            partial.fill(stream -> stream.write(text.getBytes(StandardCharsets.UTF_8)));
            try {
                Files.createLink(card, partial.path());
            } catch (IOException | UnsupportedOperationException e) {
                if (!Files.exists(card)) {
                    partial.publish();
                }
            }
        }
    }

    public static boolean isOne(Path root) {
        return Files.exists(root.resolve(CARD));
    }

    public static Store existing(Path root) {
        Optional<Card> card = isOne(root) ? Stored.read(root.resolve(CARD), Card.class) : Optional.empty();
        return new Store(
                root,
                card.orElseThrow(() -> new BadInputException(root + " is not a store: it has no " + CARD
                                + ". Check the path, and that it is mounted."))
                        .id());
    }

    public JobFolder job(JobId job) {
        return new JobFolder(this, job);
    }

    /** Returns the image file for the frame with this fingerprint. */
    public Order.Picture picture(String fingerprint, ImageFormat format) {
        return new Order.Picture(file(Part.PICTURES, Keys.picture(fingerprint, format) + format.extension()), format);
    }

    /** Returns the path of a finished video or sound file. */
    public Path result(String name) {
        return file(Part.RESULTS, name);
    }

    Path file(Part part, String name) {
        if (!name.matches(part.names())) {
            throw new BadInputException(
                    "'" + name + "' is no name for a store's " + part.folder() + ". Submit the job again.");
        }
        return root.resolve(part.folder()).resolve(name);
    }

    /** Returns a job's view of the artifacts. They are named by fingerprint, so each job reuses those of any other. */
    public Shelf shelf(RenderJob job) {
        List<ImageFormat> wanted = job.outputs().stream()
                .flatMap(output -> output.image().stream())
                .distinct()
                .toList();
        return new Shelf() {
            @Override
            public List<Order.Picture> pictures(long frame, String fingerprint) {
                return wanted.stream()
                        .map(format -> picture(fingerprint, format))
                        .toList();
            }

            @Override
            public Path segment(String fingerprint) {
                return file(Part.SEGMENTS, fingerprint + ".mp4");
            }

            @Override
            public void keep(Path piece) {
                Stock.touch(piece);
            }
        };
    }

    AssetStore assets() {
        return new AssetStore(root);
    }

    /** Returns the number and size of the jobs' assets. */
    public Stock.Amount assetAmount() {
        return assets().amount();
    }

    /** Deletes the assets that no job in the store uses. It is safe while jobs are being submitted. */
    public Stock.Amount pruneAssets() {
        return assets().pruneUnused(this::assetsInUse);
    }

    private Set<String> assetsInUse() {
        Path jobs = root.resolve(Part.JOBS.folder());
        try (Stream<Path> folders = Files.list(jobs)) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> String.valueOf(folder.getFileName()))
                    .filter(name -> name.matches("[0-9a-f]{16}"))
                    .flatMap(name -> job(new JobId(name)).assetDigests().stream())
                    .collect(Collectors.toSet());
        } catch (NoSuchFileException e) {
            return Set.of();
        } catch (IOException e) {
            throw FileFaults.reading(jobs, e);
        }
    }

    public Stock stock() {
        return new Stock(root, Part.OF_A_STORE);
    }
}
