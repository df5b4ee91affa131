BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE deals (
	table_id TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	tiles TEXT NOT NULL, 
	PRIMARY KEY (table_id, hand), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "deals" VALUES('4bf7781b8d5034e5096b8ece',1,'6-0 3-3 2-0
5-2 5-0 1-0');
INSERT INTO "deals" VALUES('4bf7781b8d5034e5096b8ece',2,'5-3 4-2 3-0
4-4 3-1 2-0');
INSERT INTO "deals" VALUES('9fa08323d5bc9dac1cff466d',1,'4-2 4-0 3-2
5-4 5-3 5-0');
INSERT INTO "deals" VALUES('dfe8421974dfe6753f3195c5',1,'6-2 6-1 5-0 4-3 4-1 3-2 2-2
6-6 6-5 6-3 5-2 5-1 4-0 3-1');
CREATE TABLE imports (
	table_id TEXT NOT NULL, 
	record BLOB NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('87a7cea2cba5c6dd7ac67374',X'626F6E6570696C6520310A67616D653A2064696F6D696E6F65730A706C61796572733A20320A7365743A20360A74696C65733A20330A68616E64733A20310A66697273743A20410A6E616D6520413A20506C6179657220300A6E616D6520423A20506C6179657220310A636F6D6D69743A20623537616336653036376634626165613933376563373331386535396633373239343139306364323665653838373361343933623735613462353862373638630A656E74726F707920413A20300A656E74726F707920423A20310A72657665616C3A20633166633466353665316330393233383734633138643834663138363731326561666633363338613363313332316136336339613436336666626538646664650A0A68616E640A41206465616C20342D3220342D3020332D320A42206465616C20352D3420352D3320352D300A41207468726F772031203D20350A41206C617920342D3220332D320A42206C617920342D3520302D350A4120736372617020342D320A4220736372617020352D340A41207468726F772031203D20350A4120706173730A42206C617920332D3520302D350A4220736372617020352D330A42207468726F772031203D20360A4220706173730A41206C617920302D3420322D330A4120736372617020342D300A');
CREATE TABLE listings (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (table_id, device), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "listings" VALUES('4bf7781b8d5034e5096b8ece','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('62816e725a87918d04c08ece','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('87a7cea2cba5c6dd7ac67374','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('9fa08323d5bc9dac1cff466d','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('dfe8421974dfe6753f3195c5','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	command TEXT NOT NULL, 
	line TEXT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	CONSTRAINT moves_command UNIQUE (table_id, command), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',1,'933305f987bcf5fb','A play 3-3');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',2,'020a7c91e30725bb','B draw = 6-6');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',3,'f71998fe363b9c29','B draw = 4-4');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',4,'63b51e9a6a3330e3','B draw = 1-1');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',5,'d695181821d16477','B draw = 6-4');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',6,'68bc23b5950dfa43','B draw = 2-2');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',7,'2bb2cdeead1fd954','B draw = 5-4');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',8,'d5cb7c0a828d5ae6','B draw = 3-0');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',9,'f0338ab884f95eb1','B play 3-0 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',10,'ba1f21e38e987737','A play 6-0 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',11,'f21c431104ba6de8','B play 6-6 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',12,'ee3fc139cf9f1cd9','A draw = 5-1');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',13,'7cf312ecf9e8e133','A draw = 6-1');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',14,'88e93e354eac377d','A play 6-1 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',15,'ef419b57ddba3acd','B play 1-1 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',16,'bc63bd2dfcb3abd2','A play 5-1 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',17,'04367b7c5310e92d','B play 5-4 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',18,'46f088c9d259f263','A draw = 6-3');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',19,'9194ca8923d80055','A play 6-3 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',20,'1c25d91c66bda217','B play 6-4 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',21,'b7671e19f786c5ff','A draw = 4-1');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',22,'bdd9b68d40e65821','A draw = 5-3');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',23,'b31897ac4d8d64e8','A draw = 4-0');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',24,'ef80b5f039b167ca','A draw = 6-2');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',25,'6dd801b532eaee83','A play 6-2 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',26,'70521cdedcbb6628','B play 5-2 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',27,'6f58ee889dee4f94','A play 5-3 left');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',28,'7aba30a80f971e6f','B draw = 6-5');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',29,'bb236ed1c745908c','B play 6-5 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',30,'da00fa879723bbe2','A draw = 5-5');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',31,'dd39026dbf9b3478','A play 5-5 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',32,'4477202942c321b4','B play 5-0 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',33,'f2ff91ea54d4b4c5','A play 4-0 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',34,'9ca87484038f5016','B play 4-4 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',35,'1a0e5385b03dde4c','A play 4-1 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',36,'03e67bb724963ff0','B play 1-0 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',37,'211850c31a44ca97','A play 2-0 right');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',38,'c5e5040cc0933191','B play 4-4');
INSERT INTO "moves" VALUES('4bf7781b8d5034e5096b8ece',39,'120ce8fba072e5b9','A play 4-2 left');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',1,'933305f987bcf5fb','A throw 1 = 5');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',2,'5cc3a6551605a0b4','A lay 4-2 3-2');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',3,'f71998fe363b9c29','B lay 4-5 0-5');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',4,'dcbcbaa9a7fe7a87','A scrap 4-2');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',5,'d695181821d16477','B scrap 5-4');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',6,'782f44d2087f7122','A throw 1 = 5');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',7,'19c887f5fd5e8735','A pass');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',8,'d5cb7c0a828d5ae6','B lay 3-5 0-5');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',9,'f0338ab884f95eb1','B scrap 5-3');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',10,'ed068000238b02de','B throw 1 = 6');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',11,'f21c431104ba6de8','B pass');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',12,'ee3fc139cf9f1cd9','A lay 0-4 2-3');
INSERT INTO "moves" VALUES('9fa08323d5bc9dac1cff466d',13,'7cf312ecf9e8e133','A scrap 4-0');
INSERT INTO "moves" VALUES('dfe8421974dfe6753f3195c5',1,'933305f987bcf5fb','A play 6-2');
INSERT INTO "moves" VALUES('dfe8421974dfe6753f3195c5',2,'bot 1','B play 6-6 left');
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	server TEXT NOT NULL, 
	people TEXT NOT NULL, 
	watchers INTEGER NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, server)
);
CREATE TABLE review_claims (
	table_id TEXT NOT NULL, 
	server TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE reviews (
	table_id TEXT NOT NULL, 
	edition INTEGER NOT NULL, 
	hand INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	findings TEXT NOT NULL, 
	PRIMARY KEY (table_id, edition, hand, step), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('9fa08323d5bc9dac1cff466d',1,1,-1,'{"decisions":[{"hand":1,"step":0,"line":0,"seat":0,"played":"throw 1","best":"throw 1","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.better_odds","details":{"chance":83,"instead":72,"count":2},"text":"Your hand makes 83% of these throws, against 72% with 2 dice."},"moves":[{"move":"throw 1","loss":0.0,"verdict":"best"},{"move":"throw 2","loss":0.276,"verdict":"good"}]},{"hand":1,"step":2,"line":0,"seat":1,"played":"lay 4-5 0-5","best":"lay 4-5 0-5","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.too_close","details":{},"text":"No simple rule separates the choices, and there is little between them."},"moves":[{"move":"lay 4-5 0-5","loss":0.0,"verdict":"best"},{"move":"lay 3-5 0-5","loss":0.002,"verdict":"close"},{"move":"pass","loss":0.03,"verdict":"close"}]},{"hand":1,"step":3,"line":0,"seat":0,"played":"scrap 4-2","best":"scrap 3-2","loss":0.017,"error":0.007,"verdict":"good","reason":{"code":"reason.too_close","details":{},"text":"No simple rule separates the choices, and there is little between them."},"moves":[{"move":"scrap 3-2","loss":0.0,"verdict":"best"},{"move":"scrap 4-2","loss":0.017,"verdict":"good"}]},{"hand":1,"step":4,"line":0,"seat":1,"played":"scrap 5-4","best":"scrap 5-4","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.keeps_answers","details":{"tile":"5-4","other":"5-0","count":1,"chance":33,"instead":0},"text":"Without 5-4 you still make 33% of the throws of one die, whoever throws them. Without 5-0, only 0%."},"moves":[{"move":"scrap 5-4","loss":0.0,"verdict":"best"},{"move":"scrap 5-0","loss":0.308,"verdict":"good"}]},{"hand":1,"step":5,"line":0,"seat":0,"played":"throw 1","best":"stop","loss":0.935,"error":0.016,"verdict":"inaccuracy","reason":{"code":"reason.stops_the_gifts","details":{"stake":4,"points":2},"text":"It makes 4 points safe and keeps your tiles for later. Another throw would also offer each opponent 2 points."},"moves":[{"move":"stop","loss":0.0,"verdict":"best"},{"move":"throw 1","loss":0.935,"verdict":"inaccuracy"},{"move":"throw 2","loss":1.81,"verdict":"blunder"}]},{"hand":1,"step":7,"line":0,"seat":1,"played":"lay 3-5 0-5","best":"lay 3-5 0-5","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.takes_points","details":{"points":2},"text":"It scores 2 safe points and sheds a tile. Passing scores nothing."},"moves":[{"move":"lay 3-5 0-5","loss":0.0,"verdict":"best"},{"move":"pass","loss":1.195,"verdict":"mistake"}]},{"hand":1,"step":8,"line":0,"seat":1,"played":"scrap 5-3","best":"scrap 5-3","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.better_last_tile","details":{"tile":"5-0","total":5,"chance":17,"instead":14},"text":"It leaves 5-0 as your last tile. Your chance of throwing its 5 is 17%, against 14% for the other tile."},"moves":[{"move":"scrap 5-3","loss":0.0,"verdict":"best"},{"move":"scrap 5-0","loss":0.746,"verdict":"inaccuracy"}]},{"hand":1,"step":9,"line":0,"seat":1,"played":"throw 1","best":"throw 1","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.last_tile_odds","details":{"total":5,"chance":17,"instead":11,"count":2},"text":"Your last tile needs 5, which comes up 17% of the time this way and 11% with 2 dice."},"moves":[{"move":"throw 1","loss":0.0,"verdict":"best"},{"move":"throw 2","loss":0.273,"verdict":"good"}]},{"hand":1,"step":11,"line":0,"seat":0,"played":"lay 0-4 2-3","best":"lay 0-4 2-3","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.takes_points","details":{"points":2},"text":"It scores 2 safe points and sheds a tile. Passing scores nothing."},"moves":[{"move":"lay 0-4 2-3","loss":0.0,"verdict":"best"},{"move":"pass","loss":0.33,"verdict":"good"}]},{"hand":1,"step":12,"line":0,"seat":0,"played":"scrap 4-0","best":"scrap 4-0","loss":0.0,"error":0.0,"verdict":"best","reason":{"code":"reason.equal","details":{},"text":"The choices come to the same here."},"moves":[{"move":"scrap 4-0","loss":0.0,"verdict":"best"},{"move":"scrap 3-2","loss":0.0,"verdict":"best"}]}],"luck":[{"hand":1,"step":-1,"kind":"deal","points":[0.944,-0.944]},{"hand":1,"step":0,"kind":"throw","points":[0.204,-0.204]},{"hand":1,"step":5,"kind":"throw","points":[-4.416,4.416]},{"hand":1,"step":9,"kind":"throw","points":[1.422,-1.422]}]}');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	terms TEXT NOT NULL, 
	seating TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	turn_began DOUBLE NOT NULL, 
	due DOUBLE, 
	PRIMARY KEY (id), 
	CONSTRAINT tables_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('9fa08323d5bc9dac1cff466d',NULL,'{"game": "diominoes", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1}, "online": false, "clock": null, "coach": false, "code": "RFZRZV", "secret": "c1fc4f56e1c0923874c18d84f186712eaff3638a3c1321a63c9a463ffbe8dfde"}','{"host": ["45206d04d80d0bb7d4bae255", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "9538435b92fe92bb89877e1ffbbdd27d87c9e8b7"]]], "seats": [{"level": null, "name": "Player 0", "person": ["869a9ab7a738e5bd3d482c8e", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "325a3195d9b03538940e68791dcff7328e289a68"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null}, {"level": null, "name": "Player 1", "person": ["59975a968dd0d97f0af132c7", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "8072bc704a42b05d9a65f60111fc48c631a60d56"]]], "reserved": false, "entropy": "1", "stand_in": null, "left": false, "helped_by": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": "62816e725a87918d04c08ece"}','{"scores": [2, 4], "winners": [1], "hand_number": 1}','over',13,14,1.79817212697157454487e+09,1.7981721269639143944e+09,NULL);
INSERT INTO "tables" VALUES('62816e725a87918d04c08ece',NULL,'{"game": "diominoes", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1}, "online": false, "clock": null, "coach": false, "code": "RFZRZV", "secret": "c296becd8eee01d4c83875542f0b7b51c493887858c769038072a624ac07d13a"}','{"host": ["45206d04d80d0bb7d4bae255", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "9538435b92fe92bb89877e1ffbbdd27d87c9e8b7"]]], "seats": [{"level": null, "name": "Player 0", "person": ["869a9ab7a738e5bd3d482c8e", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "325a3195d9b03538940e68791dcff7328e289a68"]]], "reserved": true, "entropy": "", "stand_in": null, "left": false, "helped_by": null}, {"level": null, "name": "Player 1", "person": ["59975a968dd0d97f0af132c7", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "8072bc704a42b05d9a65f60111fc48c631a60d56"]]], "reserved": true, "entropy": "", "stand_in": null, "left": false, "helped_by": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null}','{"scores": [0, 0], "winners": [], "hand_number": 0}','waiting',0,0,1.79817212697417426114e+09,0.0,NULL);
INSERT INTO "tables" VALUES('87a7cea2cba5c6dd7ac67374',NULL,'{"game": "diominoes", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1, "first": 0}, "online": false, "clock": null, "coach": false, "code": null, "secret": ""}','{"host": ["eebe7934a6f9da7ff68a432a", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "d5b6d788b6ce3ec30d09e17948d2f37fdde2ced8"]]], "seats": [{"level": null, "name": "Player 0", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null}, {"level": null, "name": "Player 1", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null}','{"scores": [2, 4], "winners": [1], "hand_number": 1}','imported',13,0,1.79817212698702383038e+09,0.0,NULL);
INSERT INTO "tables" VALUES('4bf7781b8d5034e5096b8ece',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 2, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": "QJGSLC", "secret": "931e90b56ddc2cc9cf14770cf0a2d7cd363d59568aceb2a35d6eb35f2de5a8a2"}','{"host": ["aca295c2fd6ebd50b6e69281", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "8ccb8a5108bb105c025f7622055995d56849781e"]]], "seats": [{"level": null, "name": "Player 0", "person": ["21a1c1e628be4b15bbbf8c11", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "ef44ddcaf4fc93990824939b6ce81a864763c23c"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null}, {"level": null, "name": "Player 1", "person": ["f261a1dcd5e25c9f18399b72", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "03244b7f351c6f1b481091f388c4b4201b49caa2"]]], "reserved": false, "entropy": "1", "stand_in": null, "left": false, "helped_by": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null}','{"scores": [4, 0], "winners": [], "hand_number": 2}','playing',39,39,1.79817212719207525253e+09,1.79817212719204640386e+09,NULL);
INSERT INTO "tables" VALUES('dfe8421974dfe6753f3195c5','JFHFGD','{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 7, "target": 100, "first": 0, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "rotate", "scoring": "difference", "teams": false}, "online": true, "clock": 60, "coach": false, "code": "JFHFGD", "secret": "ba151032d7e60d97309012795cc3903b4ba4fe529b654401b8afd68e06427e98"}','{"host": ["3afda502faced92637e7d665", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "fa5d83e9345abc7164023d860ada9904015b9f2c"]]], "seats": [{"level": null, "name": "Player 0", "person": ["15d10fc3cce2c02cb49c7e7f", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "e5364babbf179d727e7f038bed3bfc8b165d19b4"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null}, {"level": "club", "name": "", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null}','{"scores": [0, 0], "winners": [], "hand_number": 1}','abandoned',2,3,1.79817212740674471855e+09,1.79817212720909309388e+09,NULL);
CREATE INDEX tables_due ON tables (due);
CREATE INDEX listings_device ON listings (device);
COMMIT;
