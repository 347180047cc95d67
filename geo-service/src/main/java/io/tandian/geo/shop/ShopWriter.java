package io.tandian.geo.shop;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.Require;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import io.tandian.geo.type.ShopTypes;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.IndexGuard;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Every change to shops. Each holds the lock on the revision, and gives the rows that it touches new ones. */
@Service
public class ShopWriter {

    private final ShopMapper mapper;
    private final ShopMatcher matcher;
    private final ShopTypes types;
    private final IndexGuard guard;
    private final IdFilter ids;
    private final TransactionTemplate transaction;
    private final Clock clock;

    ShopWriter(
            ShopMapper mapper,
            ShopMatcher matcher,
            ShopTypes types,
            IndexGuard guard,
            IdFilter ids,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.matcher = matcher;
        this.types = types;
        this.guard = guard;
        this.ids = ids;
        this.transaction = transaction;
        this.clock = clock;
    }

    public long create(ShopFields fields, Conversion conversion) {
        Require.present("name", fields.name());
        types.requireExists(Require.present("typeId", fields.typeId()));
        ShopRow row = new ShopRow();
        row.apply(fields, conversion.toStored(fields.position()));
        write(() -> List.of(row));
        return row.id;
    }

    public void update(ShopFields fields, Conversion conversion) {
        if (fields.typeId() != null) {
            types.requireExists(fields.typeId());
        }
        change(Require.present("id", fields.id()), row -> {
            Point position = new Point(row.x, row.y);
            if (fields.x() != null || fields.y() != null) {
                Point shown = conversion.toClient(position);
                position = conversion.toStored(Point.checked(
                        "x",
                        requireNonNullElse(fields.x(), shown.x()),
                        "y",
                        requireNonNullElse(fields.y(), shown.y())));
            }
            row.apply(fields, position);
        });
    }

    public void delete(long id) {
        change(id, row -> row.deleted = true);
    }

    /** Stores what {@link ShopMatcher#match} makes of the entries, and returns how many shops were created. */
    public int merge(List<ShopFields> entries, Conversion conversion) {
        return write(() -> matcher.match(entries, conversion).stream()
                .filter(ShopMatcher.Match::changed)
                .map(ShopMatcher.Match::row)
                .toList());
    }

    /** A stand-in for {@link #merge} that stores nothing, for one file. */
    public DryRun dryRun(Conversion conversion) {
        return new DryRun(matcher, conversion, clock);
    }

    private void change(long id, Consumer<ShopRow> change) {
        if (!ids.mightContain(id)) {
            throw Shops.notFound(id);
        }
        write(() -> {
            ShopRow row = mapper.findLive(id).orElseThrow(() -> Shops.notFound(id));
            change.accept(row);
            return List.of(row);
        });
    }

    /** Stores the rows that are worked out under the lock, and returns how many of them were new. */
    private int write(Supplier<List<ShopRow>> changedRows) {
        return transaction.execute(status -> {
            long revision = mapper.lockRevision();
            List<ShopRow> rows = changedRows.get();
            long now = clock.millis();
            List<ShopRow> created = new ArrayList<>();
            List<ShopRow> updated = new ArrayList<>();
            for (ShopRow row : rows) {
                row.revision = ++revision;
                row.updatedAt = now;
                if (row.id == null) {
                    row.createdAt = now;
                    created.add(row);
                } else {
                    updated.add(row);
                }
            }
            mapper.insert(created);
            mapper.updateById(updated);
            mapper.setRevision(revision);
            ids.creating(created.stream().map(row -> row.id).toList());
            guard.changing(Stream.concat(
                            Stream.of(Shops.REVISION_KEY.name(0)), rows.stream().map(row -> Shop.KEY.name(row.id)))
                    .toArray(String[]::new));
            return created.size();
        });
    }
}
