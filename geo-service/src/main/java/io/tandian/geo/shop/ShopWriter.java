package io.tandian.geo.shop;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.api.SqlIds;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Point;
import io.tandian.geo.rating.Ratings;
import io.tandian.geo.type.ShopTypes;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.IndexGuard;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Every change to shops. Each holds the lock on the revision, and gives the rows that it touches new ones. */
@Service
public class ShopWriter {

    private static final int MAX_MERGED = 200;

    private final ShopMapper mapper;
    private final ShopMatcher matcher;
    private final ShopTypes types;
    private final Ratings ratings;
    private final IndexGuard guard;
    private final IdFilter ids;
    private final TransactionTemplate transaction;
    private final Clock clock;

    ShopWriter(
            ShopMapper mapper,
            ShopMatcher matcher,
            ShopTypes types,
            Ratings ratings,
            IndexGuard guard,
            IdFilter ids,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.matcher = matcher;
        this.types = types;
        this.ratings = ratings;
        this.guard = guard;
        this.ids = ids;
        this.transaction = transaction;
        this.clock = clock;
    }

    public long create(ShopFields fields, Conversion conversion) {
        Require.present("name", fields.name());
        Require.present("typeId", fields.typeId());
        ShopRow row = new ShopRow();
        row.apply(fields, conversion.toStored(fields.position()));
        write(() -> {
            requireTypes(List.of(fields));
            return List.of(row);
        });
        return row.id;
    }

    public void update(ShopFields fields, Conversion conversion) {

        change(Require.present("id", fields.id()), row -> {
            requireTypes(List.of(fields));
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

    /** The first shop's id then gives the second, with the posts and ratings of both. It is safe to repeat. */
    public void merge(long id, long intoId) {
        if (id == intoId) {
            throw new ApiException(ErrorCode.MERGE_SELF);
        }
        write(() -> {
            ShopRow into = mapper.findLive(currentIdOf(intoId)).orElseThrow(() -> Shops.notFound(intoId));
            if (currentIdOf(id) == into.id) {
                return List.of();
            }
            ShopRow merged = mapper.findLive(id).orElseThrow(() -> Shops.notFound(id));
            List<ShopMapper.Merge> earlier = mapper.findMergesInto(SqlIds.of(List.of(id, into.id)));
            if (earlier.size() >= MAX_MERGED) {
                throw new ApiException(ErrorCode.MERGE_LIMIT, MAX_MERGED);
            }
            List<ShopRow> rows = new ArrayList<>(mapper.findAll(
                    SqlIds.of(earlier.stream().map(ShopMapper.Merge::id).toList())));
            rows.add(merged);
            for (ShopRow row : rows) {
                row.deleted = true;
                row.mergedInto = into.id;
            }
            rows.add(into);
            ratings.merge(id, into.id);
            return rows;
        });
    }

    /** Stores what {@link ShopMatcher#match} makes of the entries. */
    public Written upsert(List<ShopFields> entries, Conversion conversion) {
        return write(() -> {
            requireTypes(entries);
            return matcher.match(entries, conversion).stream()
                    .filter(ShopMatcher.Match::changed)
                    .map(ShopMatcher.Match::row)
                    .toList();
        });
    }

    /** A stand-in for {@link #upsert} that stores nothing, for one file. */
    public DryRun dryRun(Conversion conversion) {
        return new DryRun(matcher, conversion, clock);
    }

    /** Under the lock, which deleting a type takes too. */
    private void requireTypes(List<ShopFields> entries) {
        types.requireStored(entries.stream()
                .map(ShopFields::typeId)
                .filter(Objects::nonNull)
                .collect(toSet()));
    }

    private long currentIdOf(long id) {
        ShopRow row = mapper.selectById(id);
        return row == null || row.mergedInto == null ? id : row.mergedInto;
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

    /** Stores the rows that are worked out under the lock. */
    private Written write(Supplier<List<ShopRow>> changedRows) {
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
            // The key of a shop that was merged holds the other shop.
            Stream<Long> mergedIds =
                    mapper
                            .findMergesInto(SqlIds.of(
                                    updated.stream().map(row -> row.id).toList()))
                            .stream()
                            .map(ShopMapper.Merge::id);
            guard.changing(Stream.concat(
                            Stream.of(Shops.REVISION_KEY.name(0), Cities.KEY.name(0)),
                            Stream.concat(rows.stream().map(row -> row.id), mergedIds)
                                    .distinct()
                                    .map(Shop.KEY::name))
                    .toArray(String[]::new));
            return new Written(created.size(), updated.size());
        });
    }
}
