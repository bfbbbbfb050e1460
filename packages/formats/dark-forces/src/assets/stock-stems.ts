// The names of the files that come with Dark Forces, as its editors list them and its engine asks for them. They were
// not compared with a retail copy.

/** The stems of the game's own levels. Each has a LEV, O, INF, GOL, CMP and PAL. */
export const STOCK_LEVELS = `
  arc dtention executor fuelstat gromas impcity jabship narshada ramshed robotics secbase sewers talay testbase`;

/** File names without extension, by extension, separated by spaces. */
export const STOCK_STEMS: Readonly<Record<string, string>> = {
  cmp: STOCK_LEVELS,
  pal: `${STOCK_LEVELS} wait`,
  gmd: `
    boss-05 boss-08 boss-10 boss-11 boss-14 fight-01 fight-02 fight-03 fight-04 fight-05 fight-06 fight-07 fight-08
    fight-09 fight-10 fight-11 fight-12 fight-13 fight-14 stalk-01 stalk-02 stalk-03 stalk-04 stalk-05 stalk-06
    stalk-07 stalk-08 stalk-09 stalk-10 stalk-11 stalk-12 stalk-13 stalk-14`,
  vue: `
    cargoall detem_to gromas_l gromas_t impcit_l matt robot_ld robot_to sb_land talay_ld talay_to tie weapon_l
    weapon_t`,
  '3do': `
    arcstrut base cargo death default elevroof gun human3 implogo kyl3do mousebot rameng shuttle tb_fan tb_grate
    tielo-3 weldarm weldbase wgbolt wrbolt _4x48 _8x16 _8x20g _8x24 _8x32 _8x48 _8x56 _shuttle`,
  fme: `
    ashtray beerpip bullet cards chain cup1 cup2 dedbody1 dedbody2 dedbody3 dedmouse det_code frogbwl2 gfpipes1
    gfventdn gfventup iautogun ibattery icannon icharge icleats iconcus idata idet idets idtgun ienergy ifusion
    igoggles ikeyb ikeyr ikeyy imask imedkit imine imines imortar imsl imsls iobcap6 iobpip4 iobvalv1 iphrik ipile
    iplazma ipower ishell ishells ist-guni ist-gunu jan landmine lit4 mofrebus smalite1 smalite2 wdet wlmine wmine`,
  wax: `
    barrel bobaball bobafett bossk bullexp cflame chair commando concexp crix default detexp dflame emisexp emsculp
    ewok86 exptiny frogbowl gamguard genexp hanglit iarmor iceilit2 idplans idtgun iflrlit iinvinc ilife inava
    intdroid iphrik irevive kell lit1 lit2 lit3 mineexp missexp mortexp offcfin phase1 phase2 phase3x plasexp probe
    redlit reeyees remote rock sewerbug spark splash stormfin table tallit1 tallit2 tblelit triplt wdt3msl wemiss
    widball wmsl wplasma wshell`,
  voc: `
    ammo axe-1 beep-01 beep-10 bigrefl1 boba-1 boba-2 boba-3 boba-4 boltref1 bonus bossk-1 bossk-2 bossk-3 bosskdie
    bullet butt1 butt2 choke chuckl-1 claymor1 cleat complete concuss1 concuss5 concuss6 conveyer creatdie creathrt
    creatur1 creatur2 crush door-04 door door1-1 door1-2 door1-3 door2-1 door2-2 door2-3 door3-1 door3-2 door3-3
    eeek-1 eeek-2 eeek-3 eeek2 eeek3 electric elev1-1 elev1-2 elev1-3 elev2-1 elev2-2 elev2-3 elev3-1 elev3-2 elev3-3
    elevoff3 elevrun2 emisby emisby1 ex-lrg1 ex-med1 ex-small ex-tiny1 fall fireball flame-1 fusion1 fusion2 gamor-1
    gamor-2 gamor-3 goggles1 goggles2 health1 health2 icmdo-1 intalert intstun ioffic-1 jump-1 kell-1 kell-2 kell-5
    kell-7 kell-8 kelljump key kyledie1 land-1 landing1 landing2 lasrby lasrby1 lasrfly locked-1 logomix m01imp01
    m01kyl01 m01kyl02 m01kyl03 m01kyl04 m02jan01 m02jan02 m02kyl01 m02kyl02 m03jan01 m03kyl01 m04jan01 m04kyl01
    m05jan01 m05kyl01 m05kyl02 m05kyl03 m06jan01 m06kyl01 m07jan01 m07jan02 m07kyl01 m08kyl01 m08kyl02 m08kyl03
    m08kyl04 m08kyl05 m09jan01 m09jana1 m09kyl01 m10jan01 m10kyl01 m10kyl02 m10kyl03 m11jan01 m11jan02 m11jan03
    m11jan04 m11jan05 m11jan06 m11jana6 m11kyl01 m11kyl02 m11kyl03 m11kyl04 m12imp01 m12jan01 m12jan02 m12kyl01
    m12kyl02 m13kyl01 m16kyl01 m16kyl02 m16kyl03 m16kyl04 m16kyl05 m16kyl06 m16moc01 machine1 machine2 mask1 mask2
    missile1 mo8jan01 mortar2 mortar4 mortar9 phase1a phase1b phase1c phase2a phase2b phase2c phase3a phase3b phase3c
    pistol-1 pistout1 plas-emp plasma4 power1 probalm probalm1 probalm2 probe-1 probfir1 punch quarter ranofc02
    ranofc04 ranofc05 ranofc06 ransto01 ransto02 ransto03 ransto04 ransto05 ransto06 ransto07 ransto08 reeyee-1
    reeyee-2 reeyee-3 reeyee1 reeyee2 reeyee3 reeyee4 remote-2 rep-emp repeat-1 repeater revival rifle-1 riflout
    rocket-1 rocket-2 rumble1 scrshot shield1 shield2 snow splash1 st-die-1 st-hrt-1 storm-1 swim-in swim-out swim
    swing switch1 switch2 switch3 sword-1 takeoff1 takeoff2 thermal1 tracker turret-1 water1 water2 weapon1 weld-1
    weld-2 weld-die weldhrt weldsht1 wind1`,
  bm: `
    assault1 assault2 assault3 assault4 autogun1 autogun2 autogun3 cesunset cfwater4 clay1 clay2 concuss1 concuss2
    concuss3 cpcarpt1 default diskerr engstext engtexts fusion1 fusion2 fusion3 fusion4 fusion5 fusion6 gdjaml1y
    gdjmin1y gdjmin2y gdminesm gegrosky gmask gpdirtdk gpdirtrd gpgridsm gpmine02 gpmine1x gpmine2y gpmine5 gpmine6
    gppipes7 gpzigz1x gpzigz1y gpzigz2x gpzigz2y gpzigz3x gpzigz3y gpzigz4x gpzigz4y gwano gwbigass gwbigclf gwdirtdk
    gwdirtlt gwdirtmd gwdrill1 gwdrill4 gwdrill5 gwdrill6 gwmine01 gwmine02 gwmine03 gwmine06 gwpipes1 gwpipes2
    gwpipes3 gwpipes4 gwpipes5 gwpipes6 gwpipes7 gwpipes8 gwstripe hologram iafan iafansh iaswblue iatrkdev icdelev
    icdet6 icfuel1 icjamlrx id24x16 id8x8 idalong1 idasmal1 idasmal2 idasmal3 idblkdor idcmpctr iddet iddet1 iddoor1
    iddtentw idfuel1 idfuel2 idgroove idhatch1 idhatch2 idiso idjamlcx idjamlcy idjamlrd idjamlw idjampnl idlogogn
    idlogord idmarbb1 idmarby1 idmgcrt2 idmgcrt3 idmgdcrt idsecb1 idsecb2 idsecb3 idsecba idsecbb idsecbc idshldlx
    idshldly idtstb1 iedetsky ieramsky iestars ietstsky if1 if2 if3 ifdshdow iffuel1 iforcfld ifrcfld2 ipaconvx
    ipaconvy ipadark3 ipadark4 ipadark6 ipaflor1 ipagrd1y ipagrd2 ipagrd3x ipalite0 ipalite1 ipalite2 ipalite3 ipatec1
    ipatec3y ipatec4y ipatec5y ipbiglt ipbridge ipcomslt ipcomtop ipcpan2 ipcpan3 ipcpan8 ipcupler ipdet1 ipdetel2
    ipdetpip ipdetpnl ipdetsqr ipdtenbl ipdtengr ipdtenrd ipductc ipductg ipexceil ipexelv ipexflr ipexflr2 ipexflr3
    ipgate1y ipgrdblx ipgrdbly ipgrdgry ipgreyc2 iphangr1 ipjamlrx ipjamlry ipmontrs ipoctgr ipoval ipoval2 ippipex
    ippipey ippoolbl ippoolgr ipram1 ipram2 ipram3 ipram4 ipramblt iprectgr iprmcrt1 iprmcrt2 iprmcrt3 iprmcrt4
    iprmcrt5 iprmcrt6 iprmcrt7 iprmcrt8 iprmcrt9 ipsdengn ipsec1 ipsec1b ipsec3 ipsqar2 ipsquar1 ipstgrid iptrshc1
    iptstb1 iptstb2 iptstb3 iptstb4 iptstb5 isecbsky iw8digit iwabgwht iwaconv1 iwaconv2 iwaconv3 iwaconv4 iwadark1
    iwadark3 iwadark4 iwapipe1 iwapipe2 iwapipe3 iwapipe4 iwapipe5 iwapipe6 iwapist1 iwarc1 iwared0 iwared4 iwaseque
    iwatec3 iwatec4 iwavgext iwbgfuel iwbgful2 iwbgful3 iwbgpipe iwblkhed iwbrwin2 iwcmpctr iwcomblo iwcomslt iwcomwal
    iwdet1 iwdet10 iwdet2 iwdetal2 iwdetel3 iwdetelv iwdhugez iwdkhall iwdmged1 iwdmged2 iwdmged3 iwdmged4 iwdnlit
    iwdnliti iwdshall iwdstall iwdstall1 iwdtchrt iwdten iwelpanl iwengbac iwengsid iwex1 iwframe1 iwframe2 iwftank
    iwfuel1 iwfuel2 iwfuel3 iwfuel4 iwfuel5 iwfuel7 iwfuel8 iwfuel9 iwfuels iwgran5 iwgran6 iwgreyc2 iwlifter iwlite
    iwlogord iwlowcon iwmntrs iwnolit iwpanel1 iwpanel2 iwpanel3 iwram1 iwram2 iwram3 iwram4 iwram5 iwram6 iwram7
    iwram8 iwramelv iwramgl1 iwramgl2 iwramon1 iwramon2 iwramon3 iwrcport iwrdbl iwreact1 iwriser iwsconbl iwscongr
    iwsecb2 iwsecb3 iwsecb4 iwsecb5 iwsecbs1 iwship0 iwstrip iwtall1 iwtall2 iwtstb1 iwtstb2 iwtstb4 iwtstbrc iwurb1
    iwurb2 iwurb3 iwwrhse1 jdbigdr1 jddoor1 jddoor2 jdlildr1 jdlildr2 jpbllt jpcircl1 jpcircl2 jpcomb5 jpdimon1
    jpelev1y jplines1 jplines2 jplines3 jpmach1 jpsquar1 jwbig01 jwcircl1 jwcircl2 jwcircl3 jwcolumn jwcomb1 jwcomb2
    jwcomb3 jwcomb4 jwfancy2 jwgrate1 jwpighed jwplain jwrelief jwshpext lightoff lighton mortar1 mortar2 mortar3
    mortar4 ndbrown ndcorug1 ndcorug2 ndjams1y ndjams2x ndjams2y ndlight ndpipes4 ndredots ndstrong ndwarn7 nenarsky
    npbpipe1 npbpipe2 npbrn02 npbrn04 npbrn05 npgrey01 npgrey02 npgrybar npgrylt nplit1 nplit4 nplit4sh nppanel1
    nppipes1 nppipes2 npsuport npvents1 npvents2 npwrnfad nssign01 nssign03 nssign04 nssign05 nssign06 nssign07
    nssign09 nssign10 num6-off nwarch1 nwarch2 nwbevel1 nwbevel3 nwbevel4 nwbevel5 nwbiggie nwbpipe2 nwbpipe3 nwbrace
    nwbrn01l nwbrn02 nwbrn03l nwext01 nwext02 nwext06 nwext07d nwext08d nwext09 nwext2 nwgrey01 nwgrey02 nwgrn03
    nwgrn06 nwgrn08 nwgrn09 nwgrn10 nwgrn12 nwnotch nwpipes2 nwriser nwtv1 nwtv2 nwtv3 nwwarn1 nwwarn2 nwwarn4
    nwwarn4l nwwarn4r nwwht01 pistol1 pistol2 pistol3 punch1 punch2 punch3 rdbig2 rdbig4 rdjaml1y rdred01 rdred02
    rdred03 rdred04 rdredjx rdredjy rdtube resky01 resky02 rfice01 rficydag rficyew rhand1 rifle1 rifle2 rpacid01
    rpconvbx rpconvby rpdangr2 rpgriddk rpgridmd rpibeam rpibeam2 rpice02 rpmixtop rpsnow3 rpurine1 rwacid02 rwbiggo
    rwclean1 rwclean2 rwclean3 rwcolenr rwcoltec rwcolum1 rwcolum3 rwconv1l rwexti01 rwexti03 rwfan rwfanswt rwgears
    rwibeam1 rwibeam2 rwibeam3 rwice01 rwicefal rwmixer1 rwrwall1 rwrwall2 rwsequen rwurine1 rwurine2 saltbulb sdgate1
    sdgrate1 sdjam1y sdjamlrg sdroundm sdroundt sesewsky sidetext spbars1 spbars2 spbars3 spcment1 spcment2 spdrain1
    spgrate1 spmetal1 sppit4 spsewge1 spsewge2 spsewge3 spstripx spstripy statuslf statusrt swcntrol swpit1 swpit2
    swpit3 swpit4 swpit5 swrebar1 swrebar2 swslant1 swswitch swwalkw1 swwalkw2 tdbigdr4 therm1 therm2 therm3 tiewng
    toptexts tpcomp2 tpcraks1 tpdimndy tpgrey1 twbarlt1 twbarlt3 twcap01 twcap03 twcap07 twcap08 twcomp2d twdtop1
    twext01a twext01b twext05a twext05b twext05c twext06b twext06d twhangr1 twili10a twili10b twili10c twilit01
    twint08a twint08b twint09a twint09b twint12a twint12b wait whfill zacomp1 zaeye zanav zaspin zaswit00 zaswit01
    zaswit02 zaswit03 zaswit04 zaswit05 zaswit06 zaswit07 zaswit08 zaswit09 zaswit10 zaswit11 zaswit12 zaswit14
    zdarmor2 zdarmor3 zdarmor4 zdbigdr1 zdbigdr2 zdbigdr3 zdbigdr4 zdext1 zdilogo1 zdimper1 zdimper4 zdimper5 zdimplg4
    zdind1 zdjaml1y zdjaml2y zdjaml3y zdjams2y zdjamsm1 zdjmin1x zdmetal1 zdminebg zdrebl1 zdrebl2 zdrebl3 zdreblt1
    zdrobdr1 zfbggrid zfbgrid2 zmgrate1 zmjabmd1 zmtube zpblack1 zpblack2 zpboltd1 zpboltd3 zpbrick1 zpbrick2 zpbrick3
    zpcircl1 zpcircl2 zpcment1 zpcment2 zpcment6 zpcrunfl zpdiags1 zpdiags2 zpdimndx zpdirt01 zpgpipe1 zpgpipe2
    zpgpipe3 zpgpipe4 zpgrass3 zpgrdgry zpgrey zpgrey2 zpgreyp1 zpgroms1 zpgrspat zpgrte1x zpgrte1y zpgrte2y zpgrte3x
    zpgrte3y zpgrte4y zpgrte5y zpgrte6y zpgrte8 zpgryfil zphtec2 zphtec3 zphtecx zphtecy zphtecz1 zpind1 zpind3
    zpint19 zpint20 zpint21x zpjabmes zpjabpa1 zpjabpi1 zpjabpi2 zpjabpi3 zpjabpi4 zplblu1x zplblu2y zplit01x zplit01y
    zplit03x zplit03y zplit04 zplit06 zplit08 zplit08d zplit09 zplit10 zplit15 zpmarbb1 zpmarbb2 zpmarbb3 zpmarbe2
    zpmarbg3 zpmarbl1 zpmarbl2 zpmarbr2 zpmarbw2 zpmarbwf zpmarby1 zpmat zppanel1 zppanel3 zppoolg1 zppoolg2 zppoolg4
    zppoolg5 zppoolwt zprivet1 zprock02 zpsewrl1 zpsewrl3 zpsewrl4 zpsewrl6 zpsgrte1 zpshiny1 zpsimp06 zpsimp09
    zpsimp11 zpsimp12 zpslot1y zpslot2y zpslot3x zpslot3y zpslot4x zpslot6x zpslot6y zpslot7y zpspatbl zpspatgr
    zpstongr zptile3 zptile4 zptubecx zptubecy zptubefx zptubefy zpveined zpwhtlit zpyfill zsbannlg zsblk-a zsblk-b
    zsblk-c zsblk-d zsblk-e zsblk-f zsltstr1 zsltstr2 zspanel1 zsrebel3 zw4way zwarch1 zwband1 zwbarlt1 zwbarlt2
    zwbarpad zwbars zwbridge zwcargp1 zwcargp2 zwcargp3 zwcargp4 zwcargp5 zwcargp6 zwcargp7 zwcargp8 zwcargp9 zwchomp1
    zwcliflt zwclifmd zwcment1 zwcment2 zwcment3 zwcment4 zwcment5 zwcolum3 zwcomp1 zwcoupl1 zwcoupl2 zwcrunch zwcside
    zwdark1 zwdark2 zwdark4 zwdark5 zwdkbars zwext01 zwext01d zwext02 zwext03 zwext04 zwext05 zwext06 zwext07 zwext08
    zwext09l zwfacist zwgastnk zwgrenl1 zwgruv1 zwhall1l zwhall2l zwhall3 zwhall7 zwhall7s zwhitec1 zwhitec2 zwibeam1
    zwilit01 zwilit03 zwilit06 zwilit08 zwilit12 zwilit14 zwilit18 zwilogo2 zwilogo6 zwimp15 zwimp19 zwimp20 zwimp27
    zwimp28 zwindsp1 zwint01 zwint02 zwint04 zwint05 zwint06 zwint07 zwint08 zwint09 zwint10 zwint11 zwint12 zwint13
    zwint14 zwint15 zwint16 zwint21 zwint22 zwjabext zwjabpi1 zwlit03x zwloung zwlysm zwmarbb1 zwmarbb3 zwmarbg1
    zwmarbg2 zwmarbw1 zwmarbw3 zwmarby0 zwmarby2 zwmarby4 zwmarby5 zwmarby6 zwmarby7 zwmarby9 zwmaze zwnavsw zwoval1y
    zwpanel4 zwpanlc1 zwpanlc3 zwpipes1 zwpipes2 zwporthl zwsmuggl zwstonew zwstrip1 zwstrip2 zwstrip3 zwstrip5
    zwstrip6 zwstrip8 zwtube zwtubend zwwhite0`,
};
