package io.tandian.blog.figures;

import io.tandian.blog.client.ShopCards;
import io.tandian.common.geo.ShopCard;
import io.tandian.common.visit.DayCount;
import io.tandian.common.visit.Days;
import io.tandian.common.visit.WritingCounts;
import io.tandian.platform.redis.ValueCache;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Service;

@Service
class Figures {

    private final FigureMapper mapper;
    private final ValueCache cache;
    private final ShopCards shops;

    Figures(FigureMapper mapper, ValueCache cache, ShopCards shops) {
        this.mapper = mapper;
        this.cache = cache;
        this.shops = shops;
    }

    /** A deleted post keeps its row, and is counted. A deleted comment and a like that was taken back are not. */
    WritingCounts count(Days days) {
        Function<String, List<DayCount>> inTable =
                table -> mapper.count(table, days.indexInSql(), days.from(), days.until());
        return new WritingCounts(inTable.apply("post"), inTable.apply("post_comment"), inTable.apply("post_like"));
    }

    /** Under the ids that were asked for, since views of a shop that was merged stay counted under its own. */
    List<ShopCard> shops(List<Long> ids) {
        return shops.complete(cache.lookup().ask(ShopCard.KEY, ids).get()).entrySet().stream()
                .map(shop -> new ShopCard(shop.getKey(), shop.getValue().name(), null))
                .toList();
    }
}
