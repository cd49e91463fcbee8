rule "Point of Order"
a point of order lasts until "end point of order", "end of point of order"
