BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE deals (
	table_id TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	tiles TEXT NOT NULL, 
	PRIMARY KEY (table_id, hand), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "deals" VALUES('2942b17540498454110ccd33',1,'2-0 1-1 1-0
6-4 6-0 2-2');
INSERT INTO "deals" VALUES('52ca22a052d0c29a03df5607',1,'5-5 3-1 0-0
4-3 3-0 1-0');
INSERT INTO "deals" VALUES('5a6bb867545821f78a5d2b07',1,'6-1 4-4 2-1
6-6 6-4 6-3');
INSERT INTO "deals" VALUES('6000a1e84d2eaf96d97f4bd0',1,'6-2 4-4 3-0
5-0 3-2 2-0');
INSERT INTO "deals" VALUES('6a4aff4d016ca3a91d67b20b',1,'6-6 6-5 6-2 5-5 5-0 3-3 2-0
6-1 6-0 5-4 4-4 4-3 2-1 1-1');
INSERT INTO "deals" VALUES('74d300cfa483749c302db562',1,'5-2 4-3 4-1 4-0 2-0 0-0
6-0 5-4 5-1 4-4 3-3 2-2');
INSERT INTO "deals" VALUES('8396e10ad26c0629e8d4dc21',1,'6-1 4-4 2-1
6-6 6-4 6-3');
INSERT INTO "deals" VALUES('b94a38f59dff75d39a11a736',1,'5-5 5-4 5-1 5-0 4-3 3-1 1-1
6-1 5-2 4-4 4-2 4-1 2-1 1-0');
CREATE TABLE devices (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('9fb93e93b2f42ab1d60660300c454df7c90a2e61','900d2e3125dcd3aca2bf97b7','browser');
INSERT INTO "devices" VALUES('5897a79fcebd49b75b58eae21707ca996ca8f36d','900d2e3125dcd3aca2bf97b7','browser');
INSERT INTO "devices" VALUES('36d86e375ece0bc8ff1663ba20379d32de215772','12d5fddc23ecb5d78e5d1485','browser');
INSERT INTO "devices" VALUES('527c351ccbe319c41c7f43f0fd215158653450dd','be8e5a5a3f5e016e4c30f42a','browser');
CREATE TABLE drills (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	decision TEXT NOT NULL, 
	passes INTEGER NOT NULL, 
	due DOUBLE, 
	PRIMARY KEY (player_id, table_id, hand, step), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "drills" VALUES('900d2e3125dcd3aca2bf97b7','b94a38f59dff75d39a11a736',1,2,'draw','{"hand": 1, "step": 2, "line": 26, "seat": 0, "played": "play 5-4 right", "best": "play 5-1 right", "loss": 2.869, "error": 0.252, "verdict": "inaccuracy", "reason": {"code": "reason.more_answers", "details": {"count": 2, "instead": 1, "against": "play 5-4 right"}, "text": "It leaves ends that 2 tiles in hand fit. After \"play 5-4 right\", 1 would."}, "moves": [{"move": "play 5-1 right", "loss": 0.0, "verdict": "best"}, {"move": "play 5-4 right", "loss": 2.869, "verdict": "inaccuracy"}, {"move": "play 5-0 right", "loss": 3.447, "verdict": "inaccuracy"}], "puzzle": true}',0,1.79886112107841777798e+09);
INSERT INTO "drills" VALUES('900d2e3125dcd3aca2bf97b7','b94a38f59dff75d39a11a736',1,10,'draw','{"hand": 1, "step": 10, "line": 34, "seat": 0, "played": "play 5-1 left", "best": "play 1-1 left", "loss": 1.614, "error": 0.185, "verdict": "inaccuracy", "reason": {"code": "reason.sheds_double", "details": {"number": 1, "left": 3, "against": "play 5-1 left"}, "text": "It sheds the double while the 1 is open. Later it could be stranded, waiting for one of 3 tiles to bring that number back."}, "moves": [{"move": "play 1-1 left", "loss": 0.0, "verdict": "best"}, {"move": "play 5-1 left", "loss": 1.614, "verdict": "inaccuracy"}], "puzzle": true}',0,1.79886112107841777798e+09);
CREATE TABLE graded_matches (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	ended DOUBLE NOT NULL, 
	decisions INTEGER NOT NULL, 
	lost DOUBLE NOT NULL, 
	mistakes TEXT NOT NULL, 
	PRIMARY KEY (player_id, table_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "graded_matches" VALUES('900d2e3125dcd3aca2bf97b7','b94a38f59dff75d39a11a736','draw',1.79870992107841777803e+09,2,4.48300000000000054001e+00,'{"no_follow_up": [1, 2.869], "dead_weight": [1, 1.614]}');
CREATE TABLE imports (
	table_id TEXT NOT NULL, 
	record BLOB NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('036cd0adf32fdf133b3711a3',X'626F6E6570696C6520310A67616D653A20647261770A706C61796572733A20320A7365743A20360A74696C65733A20330A68616E64733A20310A66697273743A20410A64726177696E673A20616E790A726573657276653A20320A636C6F7365643A20647261770A6C6561643A20726F746174650A73636F72696E673A20646966666572656E63650A7465616D733A206E6F0A6E616D6520413A204164610A6E616D6520423A20436C756220420A782D646174653A20323032362D31322D33315430383A35373A32325A0A782D72657369676E65643A20410A782D66697273743A2063686F73656E0A636F6D6D69743A20613235653161396662626564313130363536616538663739343664363862336235656634383033303137303034306166663130303433623066643561303136350A656E74726F707920413A20300A72657665616C3A20396363653864333434303965363633306465343535623862376561396264303362303237336462633238623961636531643563363637396534373666393630350A0A68616E640A41206465616C20322D3020312D3120312D300A42206465616C20362D3420362D3020322D320A4120706C617920322D300A');
CREATE TABLE invitation (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	cookie TEXT NOT NULL, 
	address TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE links (
	player_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	used BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT links_digest UNIQUE (digest), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('900d2e3125dcd3aca2bf97b7','8fd6a6a78f5857d7ba1cfe9033bffeec86da2ba6',1.79871104250942301754e+09,1);
CREATE TABLE listings (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (table_id, device), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "listings" VALUES('5a6bb867545821f78a5d2b07','36d86e375ece0bc8ff1663ba20379d32de215772');
INSERT INTO "listings" VALUES('8396e10ad26c0629e8d4dc21','36d86e375ece0bc8ff1663ba20379d32de215772');
INSERT INTO "listings" VALUES('6a4aff4d016ca3a91d67b20b','527c351ccbe319c41c7f43f0fd215158653450dd');
INSERT INTO "listings" VALUES('036cd0adf32fdf133b3711a3','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('2942b17540498454110ccd33','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('52ca22a052d0c29a03df5607','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('6000a1e84d2eaf96d97f4bd0','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('b94a38f59dff75d39a11a736','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('c25c5a5bbee8e048e32cd444','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('74d300cfa483749c302db562','tournament 6fa7335e091e79c38d108922');
INSERT INTO "listings" VALUES('5a6bb867545821f78a5d2b07','tournament 8783332364f9a0d1dfccc952');
INSERT INTO "listings" VALUES('8396e10ad26c0629e8d4dc21','tournament 8783332364f9a0d1dfccc952');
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
INSERT INTO "moves" VALUES('2942b17540498454110ccd33',1,'933305f987bcf5fb','A play 2-0');
INSERT INTO "moves" VALUES('52ca22a052d0c29a03df5607',1,'933305f987bcf5fb','A play 5-5');
INSERT INTO "moves" VALUES('5a6bb867545821f78a5d2b07',1,'e7650f4c082d6796','B play 6-6');
INSERT INTO "moves" VALUES('6000a1e84d2eaf96d97f4bd0',1,'933305f987bcf5fb','A play 6-2');
INSERT INTO "moves" VALUES('6a4aff4d016ca3a91d67b20b',1,'bot 0','B play 4-4');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',1,'de0f97c082b76c78','A throw 2 = 1+2');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',2,'b9bf49c9f6e097fb','A lay 5-2 1-4');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',3,'64e3713d5007109b','B lay 6-0 3-3');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',4,'4543a767d845242b','A scrap 5-2');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',5,'d03fdc80b763b9b8','B scrap 6-0');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',6,'a09b338c762d0dc9','A throw 2 = 5+2');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',7,'e1973f04cc270d01','A lay 4-3 4-1');
INSERT INTO "moves" VALUES('74d300cfa483749c302db562',8,'e9f939fe104684b0','B lay 5-4 3-3');
INSERT INTO "moves" VALUES('8396e10ad26c0629e8d4dc21',1,'e7650f4c082d6796','B play 6-6');
INSERT INTO "moves" VALUES('8396e10ad26c0629e8d4dc21',2,'b9bf49c9f6e097fb','A play 6-1 left');
INSERT INTO "moves" VALUES('8396e10ad26c0629e8d4dc21',3,'64e3713d5007109b','B play 6-4 right');
INSERT INTO "moves" VALUES('8396e10ad26c0629e8d4dc21',4,'4543a767d845242b','A play 4-4 right');
INSERT INTO "moves" VALUES('8396e10ad26c0629e8d4dc21',5,'d03fdc80b763b9b8','B pass');
INSERT INTO "moves" VALUES('8396e10ad26c0629e8d4dc21',6,'a09b338c762d0dc9','A play 2-1 left');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',1,'933305f987bcf5fb','A play 5-5');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',2,'bot 1','B play 5-2 left');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',3,'545b97492c92b2df','A play 5-4 right');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',4,'bot 3','B play 4-4 right');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',5,'1a717d2b3f13e899','A play 4-3 right');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',6,'bot 5','B play 4-2 left');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',7,'19c887f5fd5e8735','A play 3-1 right');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',8,'bot 7','B play 6-1 right');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',9,'b2a7c750c2fc773e','A pass');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',10,'bot 9','B play 4-1 left');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',11,'5315eb24c20620dc','A play 5-1 left');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',12,'bot 11','B pass');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',13,'7cf312ecf9e8e133','A play 5-0 left');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',14,'bot 13','B play 1-0 left');
INSERT INTO "moves" VALUES('b94a38f59dff75d39a11a736',15,'1a29b5aca01057f7','A play 1-1 left');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	face TEXT, 
	made DOUBLE NOT NULL, 
	maker TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('900d2e3125dcd3aca2bf97b7','Ada','cap-sky',1.7987074424726088047e+09,'');
INSERT INTO "players" VALUES('12d5fddc23ecb5d78e5d1485','Ben',NULL,1.79871957458474612239e+09,'12ca17b49af22894');
INSERT INTO "players" VALUES('be8e5a5a3f5e016e4c30f42a','',NULL,1.79877169756312847142e+09,'12ca17b49af22894');
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	server TEXT NOT NULL, 
	people TEXT NOT NULL, 
	watchers INTEGER NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, server)
);
CREATE TABLE puzzle_attempts (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	day TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	tries TEXT NOT NULL, 
	outcome TEXT, 
	PRIMARY KEY (player_id, game, day, number), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "puzzle_attempts" VALUES('900d2e3125dcd3aca2bf97b7','draw','2026-12-31',1,'play 5-0 right
play 5-0 left','solved');
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	doubt DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	PRIMARY KEY (player_id, game), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES('900d2e3125dcd3aca2bf97b7','draw',960.221049,2.29236316091096256294e+02,3);
CREATE TABLE results (
	player_id TEXT NOT NULL, 
	"match" TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	time DOUBLE NOT NULL, 
	outcome TEXT NOT NULL, 
	level TEXT, 
	score DOUBLE NOT NULL, 
	contests TEXT NOT NULL, 
	rating_before DOUBLE NOT NULL, 
	rating DOUBLE NOT NULL, 
	doubt DOUBLE NOT NULL, 
	PRIMARY KEY (player_id, "match"), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('900d2e3125dcd3aca2bf97b7','c2f918d7e74347767845acda','2942b17540498454110ccd33','draw',1,1.79870744258908295634e+09,'resigned','club',0.0,'[[0, [[1360, 0]], []]]',1000.0,931.851437,2.76825524497256253647e+02);
INSERT INTO "results" VALUES('900d2e3125dcd3aca2bf97b7','a75166c4d1d89d7db73104fb','6000a1e84d2eaf96d97f4bd0','draw',2,1.79870744274086332326e+09,'left','greedy',0.0,'[[0, [[1000, 0]], []]]',931.851437,824.76598,2.50184469020641415677e+02);
INSERT INTO "results" VALUES('900d2e3125dcd3aca2bf97b7','4cb439fbddf3868faeb8e8ed','b94a38f59dff75d39a11a736','draw',3,1.79870992107841777803e+09,'played','greedy',1.0,'[[1.0, [[1000, 0]], []]]',824.76598,960.221049,2.29236316091096256294e+02);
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
CREATE TABLE round_matches (
	tournament_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	evening INTEGER NOT NULL, 
	result TEXT, 
	PRIMARY KEY (tournament_id, table_id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "round_matches" VALUES('8783332364f9a0d1dfccc952','8396e10ad26c0629e8d4dc21',2,'["play",[9,0],[[0],[1]],[]]');
INSERT INTO "round_matches" VALUES('8783332364f9a0d1dfccc952','5a6bb867545821f78a5d2b07',2,NULL);
INSERT INTO "round_matches" VALUES('6fa7335e091e79c38d108922','74d300cfa483749c302db562',1,NULL);
CREATE TABLE rounds (
	tournament_id TEXT NOT NULL, 
	evening INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, evening, number), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('8783332364f9a0d1dfccc952',1,1,'[1,"d5c63ca0f9c72d2643afcb84",[[[1,0],null,["host",[100,62],null,[]],false,false],[[4,3],null,["host",[0,0],null,[0]],false,false]],[2],null,""]');
INSERT INTO "rounds" VALUES('8783332364f9a0d1dfccc952',2,1,'[1,"680d87856f42904f0b418b23",[[[1,0],"8396e10ad26c0629e8d4dc21",null,false,false],[[3,2],"5a6bb867545821f78a5d2b07",null,false,false]],[],null,"eb951a34e73966c0bd2d43296afc3420f3c460925cda9bf1409bbfd546c2ede3"]');
INSERT INTO "rounds" VALUES('6fa7335e091e79c38d108922',1,1,'[1,"443d62f98f809f34480318ec",[[[1,0],"74d300cfa483749c302db562",["host",[5,3],null,[]],false,false]],[],1798720115.011302,""]');
CREATE TABLE sums (
	tournament_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	throw INTEGER NOT NULL, 
	entrant INTEGER NOT NULL, 
	offered TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	PRIMARY KEY (tournament_id, table_id, hand, throw, entrant, offered), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "sums" VALUES('6fa7335e091e79c38d108922','74d300cfa483749c302db562',1,1,1,'',3,'found');
INSERT INTO "sums" VALUES('6fa7335e091e79c38d108922','74d300cfa483749c302db562',1,1,0,'',3,'found');
INSERT INTO "sums" VALUES('6fa7335e091e79c38d108922','74d300cfa483749c302db562',1,2,1,'',7,'found');
INSERT INTO "sums" VALUES('6fa7335e091e79c38d108922','74d300cfa483749c302db562',1,2,0,'',7,'found');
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
	due DOUBLE, maker TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT tables_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('2942b17540498454110ccd33',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1, "first": 0, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "rotate", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": "LFRVCQ", "secret": "9cce8d34409e6630de455b8b7ea9bd03b0273dbc28b9ace1d5c6679e476f9605", "auto_start": true, "made": 1798707442.5545342}','{"host": ["097c6ba3ed32ed982bf3a7a3", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "5b56d0b64d8653f5b7f1cd3f4bb7bc4e2707af37"]]], "seats": [{"level": null, "name": "Ada", "person": ["859647e48864575e9c16f1a6", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "c1b566dc4180d8f091da8334c213a54c7355e36c"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "9fb93e93b2f42ab1d60660300c454df7c90a2e61", "face": "cap-sky", "hinted": false, "helped_moves": 0, "resigned": true, "forfeit": "resigned", "outcome": "resigned"}, {"level": "club", "name": "", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": "c25c5a5bbee8e048e32cd444", "needs_host": false}','{"scores": [0, 0], "sides": [[0], [1]], "ranking": [[1], [0]], "winners": [1], "hand_number": 1, "conceded": true}','over',1,3,1.79870744266252589223e+09,1.7987074425693042279e+09,NULL,'');
INSERT INTO "tables" VALUES('c25c5a5bbee8e048e32cd444',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1, "first": 0, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "rotate", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": "LFRVCQ", "secret": "6f209a891ce79637dd226aaeb8483304d61a6d704871eb8cff606ca09e0c76ac", "auto_start": true, "made": 1798707442.6723356}','{"host": ["097c6ba3ed32ed982bf3a7a3", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "5b56d0b64d8653f5b7f1cd3f4bb7bc4e2707af37"]]], "seats": [{"level": null, "name": "Ada", "person": ["859647e48864575e9c16f1a6", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "c1b566dc4180d8f091da8334c213a54c7355e36c"]]], "reserved": true, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}, {"level": "club", "name": "", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "sides": [[0], [1]], "ranking": [[0, 1]], "winners": [], "hand_number": 0}','waiting',0,0,1.79870744267236566541e+09,0.0,NULL,'');
INSERT INTO "tables" VALUES('036cd0adf32fdf133b3711a3',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1, "first": 0, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "rotate", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": null, "secret": "", "auto_start": true, "made": null}','{"host": ["a102b8cf06064f1cdc560503", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "5240a93c87b3e56663d55ae60196b1a4fad1abdb"]]], "seats": [{"level": null, "name": "Ada", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}, {"level": null, "name": "Club B", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "sides": [[0], [1]], "ranking": [[0, 1]], "winners": [], "hand_number": 1}','imported',1,0,1.79870744268618035317e+09,0.0,NULL,'');
INSERT INTO "tables" VALUES('6000a1e84d2eaf96d97f4bd0',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1, "first": 0, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "rotate", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": "VKDPTB", "secret": "981bbb98d852df5f8d4818f0093001998a7709f7bab54e02e44008b186b80360", "auto_start": true, "made": 1798707442.7125647}','{"host": ["db5e654d969e89e2835a81a1", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "5e4fa877f98a8cc813e69341d3a3448efb3756d1"]]], "seats": [{"level": null, "name": "Ada", "person": ["ac5add17ef8c4293db08d04e", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "7f9ea1de7d6962c31d15f7fb0af04915e6a4019d"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "9fb93e93b2f42ab1d60660300c454df7c90a2e61", "face": "cap-sky", "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": "left", "outcome": "left"}, {"level": "greedy", "name": "", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "sides": [[0], [1]], "ranking": [[0, 1]], "winners": [], "hand_number": 1}','abandoned',1,2,1.79870744274086332326e+09,1.79870744272836685182e+09,NULL,'');
INSERT INTO "tables" VALUES('52ca22a052d0c29a03df5607',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 2, "first": 0, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "rotate", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": "PTDFHV", "secret": "efaedd8cdb7a9ea7cd26493e113094fa7117ff31e9afbff40ca171c6e1c4850c", "auto_start": true, "made": 1798707442.7529469}','{"host": ["9d4de48e585979c5449b162b", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "6e572c71218bce8488f62b8d8948dccc52f96867"]]], "seats": [{"level": null, "name": "", "person": ["af63c3d8e5eb461c5c9ac627", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "271a1e18432fd2ac0b40a26028d321780ee21dbe"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "9fb93e93b2f42ab1d60660300c454df7c90a2e61", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}, {"level": null, "name": "", "person": ["a12174cdb9e2226c03c07ec5", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "d0ddb7a7e0784cf5f67c3635e3ab3516c1de7d07"]]], "reserved": false, "entropy": "1", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "9fb93e93b2f42ab1d60660300c454df7c90a2e61", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "sides": [[0], [1]], "ranking": [[0, 1]], "winners": [], "hand_number": 1}','playing',1,1,1.79870744276173543923e+09,1.79870744276161623003e+09,NULL,'');
INSERT INTO "tables" VALUES('b94a38f59dff75d39a11a736',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 7, "hands": 1, "drawing": "none", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": "JFDFXX", "secret": "a8bf9eb6078e8c142087343a26285d7d85e3ddc4ce7e3a9a34d7f5560bb63ad0", "auto_start": true, "made": 1798709920.8682344}','{"host": ["8f478f00b8f823d2b6dae52a", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "5f29a6d11f0e99f461f4e98cf83aa297a020ebf1"]]], "seats": [{"level": null, "name": "Ada", "person": ["6cae5761235c8e0de18bd9d5", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "f87075943a320fe98a76175162b86b86a37650df"]]], "reserved": false, "entropy": "a", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "9fb93e93b2f42ab1d60660300c454df7c90a2e61", "face": "cap-sky", "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": "played"}, {"level": "greedy", "name": "", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [3, 0], "sides": [[0], [1]], "ranking": [[0], [1]], "winners": [0], "hand_number": 1}','over',15,15,1.79870992107841777803e+09,1.79870992107819390294e+09,NULL,'');
INSERT INTO "tables" VALUES('8396e10ad26c0629e8d4dc21',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1, "first": 0, "drawing": "none", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": true, "clock": null, "coach": false, "code": null, "secret": "eb951a34e73966c0bd2d43296afc3420f3c460925cda9bf1409bbfd546c2ede3", "auto_start": true, "made": 1798719574.5005403}','{"host": ["08c25979250ad3962f15270c", []], "seats": [{"level": null, "name": "Ben", "person": ["30af7caf0740dc428f2bd628", [["36d86e375ece0bc8ff1663ba20379d32de215772", "f3a33f271f57f03db569e7be8748ec9f59f0d116"]]], "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "36d86e375ece0bc8ff1663ba20379d32de215772", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": "played"}, {"level": null, "name": "Ada", "person": ["f4302400e3bdd1ea04a919da", [["36d86e375ece0bc8ff1663ba20379d32de215772", "ca9ae474cc38158b7f83c768fb49935e0abd25a2"]]], "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "36d86e375ece0bc8ff1663ba20379d32de215772", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": "played"}], "listed": ["36d86e375ece0bc8ff1663ba20379d32de215772", "tournament 8783332364f9a0d1dfccc952"], "rematch": null, "needs_host": false, "hosting": {"tournament": "8783332364f9a0d1dfccc952", "round": 1, "number": 1, "name": "Thursday", "kind": "tournament", "imposed": {"highlight": null, "hints": false, "reactions": null, "sums": null}, "entrants": [1, 0], "start_by": null, "bell": null, "stop": null, "duplicate": true, "sealed": true}}','{"scores": [9, 0], "sides": [[0], [1]], "ranking": [[0], [1]], "winners": [0], "hand_number": 1, "last_hand": null, "ending": null}','over',6,8,1.79871957479669070242e+09,1.79871957479632544512e+09,NULL,'12ca17b49af22894');
INSERT INTO "tables" VALUES('5a6bb867545821f78a5d2b07',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 1, "first": 0, "drawing": "none", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": true, "clock": null, "coach": false, "code": null, "secret": "eb951a34e73966c0bd2d43296afc3420f3c460925cda9bf1409bbfd546c2ede3", "auto_start": true, "made": 1798719574.5006688}','{"host": ["7e6bef9c46c289ff1aa3c9ec", []], "seats": [{"level": null, "name": "Zo\u00eb", "person": ["00d006da22761462f528c5ca", [["36d86e375ece0bc8ff1663ba20379d32de215772", "4c234139a1fd34e20767cd0f48a3fba435f3b877"]]], "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "36d86e375ece0bc8ff1663ba20379d32de215772", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}, {"level": null, "name": "Cy", "person": ["67b9e6451c8ac72fb616c5d7", [["36d86e375ece0bc8ff1663ba20379d32de215772", "edcd89c69f8e6413d9ef77e98d1bcbe374317a16"]]], "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "36d86e375ece0bc8ff1663ba20379d32de215772", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["36d86e375ece0bc8ff1663ba20379d32de215772", "tournament 8783332364f9a0d1dfccc952"], "rematch": null, "needs_host": false, "hosting": {"tournament": "8783332364f9a0d1dfccc952", "round": 1, "number": 2, "name": "Thursday", "kind": "tournament", "imposed": {"highlight": null, "hints": false, "reactions": null, "sums": null}, "entrants": [3, 2], "start_by": null, "bell": null, "stop": null, "duplicate": true, "sealed": true}}','{"scores": [0, 0], "sides": [[0], [1]], "ranking": [[0, 1]], "winners": [], "hand_number": 1, "last_hand": null, "ending": null}','playing',1,3,1.7987195748953356743e+09,1.79871957489518213271e+09,1.79932437489533567425e+09,'12ca17b49af22894');
INSERT INTO "tables" VALUES('74d300cfa483749c302db562',NULL,'{"game": "diominoes", "options": {"players": 2, "set": 6, "tiles": 6, "hands": 1, "first": 0}, "online": true, "clock": 60, "coach": false, "code": null, "secret": "ab2b9f6d3cbb1231621caee9223460f690a3f54afca15b615f02c93267fefd12", "auto_start": true, "made": 1798719575.0231514}','{"host": ["95490d5a3df6c6baeb7d6829", []], "seats": [{"level": null, "name": "Luis", "person": ["ee91c5d87ec67c55630d7c74", [["36d86e375ece0bc8ff1663ba20379d32de215772", "90d41b3e9727fc7f7b5980db2458b6e6d4cfd04a"]]], "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}, {"level": null, "name": "Ana", "person": ["5f0cacbd8892a2ff3406c04f", [["36d86e375ece0bc8ff1663ba20379d32de215772", "b6eb3a03bfa00ae638317280c807673076cc4ca9"]]], "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null}], "listed": ["tournament 6fa7335e091e79c38d108922"], "rematch": null, "needs_host": false, "hosting": {"tournament": "6fa7335e091e79c38d108922", "round": 1, "number": 1, "name": "", "kind": "class", "imposed": {"highlight": false, "hints": false, "reactions": false, "sums": true}, "entrants": [1, 0], "start_by": 1798719595.0230865, "bell": 1798720115.011302, "stop": 1798720175.011302, "duplicate": false, "sealed": false}}','{"scores": [0, 4], "sides": [[0], [1]], "ranking": [[1], [0]], "winners": [], "hand_number": 1, "last_hand": null, "ending": "closed", "clock": {"used": 0.0, "result_until": 0.0, "late": [], "missed": 0, "resting": false}}','abandoned',8,11,1.79871957536201596255e+09,1.79871957532875657078e+09,NULL,'12ca17b49af22894');
INSERT INTO "tables" VALUES('6a4aff4d016ca3a91d67b20b','DXTBBM','{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 7, "hands": 1, "first": 1, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "rotate", "scoring": "difference", "teams": false}, "online": true, "clock": null, "coach": false, "code": "DXTBBM", "secret": "4ece87f4054bcf6df8df27a5ba2d14902ba7bdadeb5fe1c23515e3b91e24f0f0", "auto_start": true, "made": 1798771697.5198698}','{"host": ["e58176c93d81db2921ac753a", [["527c351ccbe319c41c7f43f0fd215158653450dd", "c6b4269e4396a5a502d030996767fef41e186ede"]]], "seats": [{"level": null, "name": "", "person": ["a06d48b6f6db6e0e9c49acf8", [["527c351ccbe319c41c7f43f0fd215158653450dd", "6732701f8ed84a2485f5401d5244ae6c9db5d445"]]], "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": "", "owner": "527c351ccbe319c41c7f43f0fd215158653450dd", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": "custom", "fault": null}, {"level": "Rex", "name": "", "person": null, "reserved": false, "entropy": "", "stand_in": "club", "left": false, "helped_by": "club", "request": "", "owner": "", "face": null, "hinted": false, "helped_moves": 0, "resigned": false, "forfeit": null, "outcome": null, "fault": "crashed"}], "listed": ["527c351ccbe319c41c7f43f0fd215158653450dd"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "sides": [[0], [1]], "ranking": [[0, 1]], "winners": [], "hand_number": 1}','playing',1,3,1.79877169789584136008e+09,1.79877169789560627938e+09,1.79937649789584136004e+09,'12ca17b49af22894');
CREATE TABLE tournament_listings (
	tournament_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	PRIMARY KEY (tournament_id, device), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "tournament_listings" VALUES('8783332364f9a0d1dfccc952','36d86e375ece0bc8ff1663ba20379d32de215772',1);
INSERT INTO "tournament_listings" VALUES('6fa7335e091e79c38d108922','36d86e375ece0bc8ff1663ba20379d32de215772',1);
CREATE TABLE tournaments (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	state TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	evening INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	due DOUBLE, 
	maker TEXT NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT tournaments_code UNIQUE (code)
);
INSERT INTO "tournaments" VALUES('8783332364f9a0d1dfccc952','MYJPKQ','{"id":"8783332364f9a0d1dfccc952","code":"MYJPKQ","settings":{"name":"Thursday","game":"draw","options":{"players":2,"set":6,"tiles":3,"hands":1,"drawing":"none","reserve":2,"closed":"draw","lead":"highest","scoring":"difference","teams":false},"format":"swiss","online":true,"duplicate":true,"byes":"win","bot":"club","planned_rounds":null,"minutes":null,"overtime":null,"clock":null,"open":true,"classroom":null},"host":["b2bed1b62449f2b79ba08b53",[["36d86e375ece0bc8ff1663ba20379d32de215772","9e1a29575bc1a140ac5b69bb969ea1f932170c84"]]],"secret":"edf291a33c1ea9f2fea5ada98f29c3ae0cf84001da1002153333426bcf324b8e","began":1798719574.407141,"maker":"12ca17b49af22894","entrants":[[[["Ada",["f4302400e3bdd1ea04a919da",[["36d86e375ece0bc8ff1663ba20379d32de215772","ca9ae474cc38158b7f83c768fb49935e0abd25a2"]]],true,""]],"playing"],[[["Ben",["30af7caf0740dc428f2bd628",[["36d86e375ece0bc8ff1663ba20379d32de215772","f3a33f271f57f03db569e7be8748ec9f59f0d116"]]],true,""]],"playing"],[[["Cy",["67b9e6451c8ac72fb616c5d7",[["36d86e375ece0bc8ff1663ba20379d32de215772","edcd89c69f8e6413d9ef77e98d1bcbe374317a16"]]],true,""]],"playing"],[[["Zoë",["00d006da22761462f528c5ca",[["36d86e375ece0bc8ff1663ba20379d32de215772","4c234139a1fd34e20767cd0f48a3fba435f3b877"]]],true,""]],"playing"],[[["Eve",["53777d36fbe2037018940419",[["spare 53777d36fbe2037018940419","bcf06e1031f320658204871c5d8ad845e59daf4d"]]],false,""]],"withdrawn"]],"veterans":[0,1,2,3,4],"claims":[],"earlier":[[{"name":"Thursday","game":"draw","options":{"players":2,"set":6,"tiles":3,"hands":1,"drawing":"none","reserve":2,"closed":"draw","lead":"highest","scoring":"difference","teams":false},"format":"swiss","online":false,"duplicate":false,"byes":"win","bot":"club","planned_rounds":null,"minutes":null,"overtime":null,"clock":null,"open":true,"classroom":null},1798719574.1152992,1]],"finished":false,"deleted":false,"revision":12,"updated":1798719574.499418}','{"kind": "tournament", "name": "Thursday", "game": "draw", "format": "swiss", "online": true, "entrants": 4}',2,12,1.79871957449941802026e+09,1.79877529754131197927e+09,'12ca17b49af22894');
INSERT INTO "tournaments" VALUES('6fa7335e091e79c38d108922','DPYBPS','{"id":"6fa7335e091e79c38d108922","code":"DPYBPS","settings":{"name":"","game":"diominoes","options":{"players":3,"set":6,"tiles":6,"hands":1},"format":"rotation","online":true,"duplicate":false,"byes":"win","bot":"casual","planned_rounds":null,"minutes":9.0,"overtime":60,"clock":60,"open":true,"classroom":{"sums":true,"highlight":false,"hints":false,"reactions":false}},"host":["3d944ebf5b4202e431b037b1",[["36d86e375ece0bc8ff1663ba20379d32de215772","b41939d632de3750918d863163480ba53543614a"]]],"secret":"ae7bf4385d10c0f53914b7417bad20bab5013993bd22fda722b4203c216fb0bc","began":1798719574.9273434,"maker":"12ca17b49af22894","entrants":[[[["Ana",["5f0cacbd8892a2ff3406c04f",[["36d86e375ece0bc8ff1663ba20379d32de215772","b6eb3a03bfa00ae638317280c807673076cc4ca9"]]],true,""]],"playing"],[[["Luis",["ee91c5d87ec67c55630d7c74",[["36d86e375ece0bc8ff1663ba20379d32de215772","90d41b3e9727fc7f7b5980db2458b6e6d4cfd04a"]]],true,""]],"playing"]],"veterans":[],"claims":[],"earlier":[],"finished":false,"deleted":false,"revision":4,"updated":1798719575.3527977}','{"kind": "class", "name": "", "game": "diominoes", "format": "rotation", "online": true, "entrants": 2}',1,4,1.7987195753527977466e+09,NULL,'12ca17b49af22894');
CREATE INDEX tables_due ON tables (due);
CREATE INDEX listings_device ON listings (device);
CREATE INDEX tables_maker ON tables (maker);
CREATE INDEX players_maker ON players (maker);
CREATE INDEX devices_player ON devices (player_id);
CREATE INDEX results_in_order ON results (player_id, game, number);
CREATE INDEX drills_table ON drills (table_id);
CREATE INDEX tournaments_due ON tournaments (due);
CREATE INDEX tournaments_maker ON tournaments (maker);
CREATE INDEX round_matches_evening ON round_matches (tournament_id, evening);
CREATE INDEX tournament_listings_device ON tournament_listings (device);
COMMIT;
