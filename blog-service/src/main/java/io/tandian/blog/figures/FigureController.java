package io.tandian.blog.figures;

import io.tandian.common.geo.ShopCard;
import io.tandian.common.visit.Days;
import io.tandian.common.visit.WritingCounts;
import io.tandian.platform.load.Concurrency;
import java.util.List;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class FigureController {

    private final Figures figures;

    FigureController(Figures figures) {
        this.figures = figures;
    }

    @PostMapping("/internal/writing-counts")
    @Concurrency(2)
    WritingCounts writingCounts(@RequestBody Days days) {
        return figures.count(days);
    }

    @PostMapping("/internal/shop-cards")
    List<ShopCard> shopCards(@RequestBody List<Long> ids) {
        return figures.shops(ids);
    }
}
